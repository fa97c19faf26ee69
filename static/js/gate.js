// A page that shows who can join asks whether that has changed, as it does when a tunnel opens or dies.
{
  const ASK_MS = 1500;

  async function ask() {
    const mark = document.querySelector("[data-gate]");
    try {
      const reply = mark && !document.hidden && (await fetch(mark.dataset.gate));
      if (reply && reply.ok && (await reply.text()) !== mark.dataset.gateStamp) htmx.trigger(mark, "gate:changed");
    } catch { /* The server is away, which live.js says. */ }
    setTimeout(ask, ASK_MS);
  }
  setTimeout(ask, ASK_MS);

  // The invite is folded away during play, where trouble would go unseen.
  // Once it has been told, the notice follows the trouble, as when a lost tunnel then stops.
  let isTold = false;
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (!target.querySelector("[data-gate]")) return;
    const trouble = target.querySelector("[data-gate-trouble]"), fold = trouble?.closest("details");
    isTold = Boolean(fold) && (isTold || !fold.open);
    if (!isTold) return;
    fold.open = true;
    showNotice(trouble.innerHTML);
  });
}
