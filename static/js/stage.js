// The pictures wait until the buttons work: see stage-picture.css.
document.addEventListener("DOMContentLoaded", () => document.documentElement.classList.add("ready"));

// The desk's invite folds away the first time that something happens to a seated hero.
{
  let isFolded = false;
  document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
    const invite = document.getElementById("invite");
    if (isFolded || !invite || !document.querySelector(".place") || invite.querySelector("[data-gate-trouble]")) return;
    const [was, now] = [before, region].map((each) => each.querySelector("[data-picture], .is-up, .encounter, .interlude, .voting, .outcomes"));
    isFolded = Boolean(now) && (!was || was.dataset.picture !== now.dataset.picture);
    if (isFolded) invite.open = false;
  });
}
