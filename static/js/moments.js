// What happens when something new reaches the table: dice tumble, the knot slides, news is said.
{
  const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
  const values = (root, name) => [...root.querySelectorAll(`[data-${name}]`)].map((each) => each.dataset[name]);

  const celebrate = (place) => {
    playSound("fanfare");
    if (isStill()) return;
    const burst = document.createElement("div");
    burst.className = "confetti";
    burst.innerHTML = "<i></i>".repeat(18);
    [...burst.children].forEach((piece, n) => piece.style.setProperty("--n", n));
    place.append(burst);
    setTimeout(() => burst.remove(), 2000);
  };

  const slideKnots = (region, before) => {
    for (const knot of region.querySelectorAll(".knot")) {
      const old = before.querySelector(`[id="${knot.id}"]`);
      if (!old || isStill()) continue;
      const [from, to] = [old, knot].map((each) => parseFloat(each.parentNode.getAttribute("x")));
      const distance = ((from - to) / 100) * knot.parentNode.parentNode.getBoundingClientRect().width;
      knot.animate([{ transform: `translateX(${distance}px)` }, { transform: "none" }], { duration: 700, easing: "ease-out" });
    }
  };

  let isWanted = false;
  document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
    const landed = region.querySelector("[data-throw]");
    if (landed && !values(before, "throw").includes(landed.dataset.throw)) {
      landed.classList.add("tumbling");
      playSound("dice");
    }
    const great = region.querySelector(".great");
    if (great && (great.matches(".tumbling") || !before.querySelector(".great"))) celebrate(great);
    slideKnots(region, before);

    const news = values(region, "announce").filter((each) => !values(before, "announce").includes(each));
    if (news.length) document.getElementById("announcer").textContent = news.join(" ");
    const isNew = (name) => values(region, name).some((each) => !values(before, name).includes(each));
    if (isNew("call")) playSound("call");
    // A child who has scrolled down is brought back up when there is something for them to do.
    if ((isNew("call") || isNew("beckons")) && (region.closest(".for-player") || region.querySelector(".present"))) isWanted = true;
  });
  // Scrolling makes the browser lay the page out, so it waits until all is in place.
  document.addEventListener("table:updated", () => {
    if (isWanted) scrollTo({ top: 0 });
    isWanted = false;
  });

  // The pause screen only covers the game, so `inert` is needed to keep the keyboard out of it.
  // Where a browser does not know it, the server still refuses whatever the keyboard sends.
  const halt = () => {
    const paused = Boolean(document.querySelector("[data-halts]"));
    for (const part of document.querySelectorAll("[data-play]")) part.toggleAttribute("inert", paused);
  };
  document.addEventListener("table:updated", halt);
  halt();
}
