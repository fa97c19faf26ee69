// "Read it to me". Only voices on the device are used: any other would send the words away.
{
  const speech = window.speechSynthesis;
  const voice = () => {
    const local = speech.getVoices().filter((each) => each.localService && each.lang.startsWith("en"));
    return local.find((each) => each.default) || local[0];
  };

  const wordsOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.textContent;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('.read, [hidden], [aria-hidden="true"], .on-paper, template')) return "";
    const label = node.getAttribute("role") === "img" && node.getAttribute("aria-label");
    if (label) return ` ${label}, `;
    const words = [...node.childNodes].map(wordsOf).join("").trim();
    const flows = getComputedStyle(node).display === "inline";
    return !words || flows || /[.!?,:]$/.test(words) ? ` ${words} ` : ` ${words}. `;
  };

  const addButtons = () => {
    if (!voice()) return;
    for (const block of document.querySelectorAll("[data-read]")) {
      if (block.querySelector(":scope > .read")) continue;
      block.append(document.getElementById("read-button").content.cloneNode(true));
    }
  };

  if (speech) {
    onClick(".read", (button) => {
      const wasSpeaking = button.classList.contains("speaking");
      speech.cancel();
      button.classList.toggle("speaking", !wasSpeaking);
      if (wasSpeaking) return;
      const line = new SpeechSynthesisUtterance(wordsOf(button.parentElement).replace(/\s+/g, " ").trim());
      line.voice = voice();
      line.rate = 0.9;
      line.onend = line.onerror = () => button.classList.remove("speaking");
      speech.speak(line);
    });
    // Old Safari has no addEventListener on speechSynthesis.
    speech.onvoiceschanged = addButtons;
    for (const change of ["DOMContentLoaded", "htmx:afterSettle", "table:updated"]) {
      document.addEventListener(change, addButtons);
    }
  }
}
