// A cheer floats up from its hero in the picture. The server repeats each for a few seconds.
const showCheer = (() => {
  const LASTS_MS = 3000;
  const shown = new Set();
  return ({ cheer, from, token }) => {
    const hero = document.querySelector(`[data-region="actor-${from}"] img`);
    if (!hero || shown.has(token)) return;
    shown.add(token);
    const bubble = document.getElementById("cheer-bubbles").content.querySelector(`[data-kind="${cheer}"]`).cloneNode(true);
    // It is the picture's and not the hero's, because a roll may redraw the hero meanwhile.
    const set = hero.closest(".set"), [box, spot] = [set, hero].map((each) => each.getBoundingClientRect());
    bubble.style.left = `${Math.max(spot.left + spot.width / 2 - box.left, 60)}px`;
    bubble.append(bubble.dataset.words);
    set.append(bubble);
    document.getElementById("announcer").textContent = `${hero.dataset.name}: ${bubble.dataset.words}`;
    setTimeout(() => bubble.remove(), LASTS_MS);
  };
})();
