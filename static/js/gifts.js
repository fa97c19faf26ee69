// Tells a child of a gift or an award as it arrives, on whichever page and part of it they are.
document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
  const [was, now] = [before, region].map((each) => each.querySelector("[data-gift]"));
  const gained = (now?.dataset.gift ?? 0) - (was?.dataset.gift ?? 0);
  // An Undo leaves an older gift in its place, and takes the news down.
  if (gained) showNotice(gained > 0 ? now.innerHTML : "");
});
