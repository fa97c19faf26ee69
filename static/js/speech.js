// "Read it to me". Only voices on the device are used: any other would send the words away.
const speaker = (() => {
  const speech = window.speechSynthesis;
  // Safari calls every voice the default, and lists these joke voices and robots among the rest.
  const NOVELTY = /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
  const voice = (wanted) => {
    const page = (wanted || document.documentElement.lang).toLowerCase();
    const language = (each) => each.lang.toLowerCase().replace("_", "-");
    const merit = (each) => 8 * !NOVELTY.test(`${each.name} ${each.voiceURI}`)
      + 4 * (language(each) === navigator.language.toLowerCase()) + 2 * (language(each) === page) + Boolean(each.default);
    const usable = (speech?.getVoices() ?? []).filter((each) => each.localService && language(each).split("-")[0] === page.split("-")[0]);
    return usable.sort((one, other) => merit(other) - merit(one))[0];
  };

  const wordsOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.textContent;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('.read, [hidden], [aria-hidden="true"], .on-paper, template, [data-do="dismiss"]')) return "";
    const label = node.getAttribute("role") === "img" && node.getAttribute("aria-label");
    if (label) return ` ${label}, `;
    const words = [...node.childNodes].map(wordsOf).join("").trim();
    const flows = getComputedStyle(node).display === "inline";
    return !words || flows || /[.!?,:]$/.test(words) ? ` ${words} ` : ` ${words}. `;
  };

  // Says some words, or what an element shows, after whatever is being said. Words may come `from` an element.
  const say = (what, from = what) => {
    const line = new SpeechSynthesisUtterance((what.nodeType ? wordsOf(what) : what).replace(/\s+/g, " ").trim());
    // A language's name, or a story in another language, gets its own voice if the device has one.
    line.voice = voice(from.lang || from.querySelector?.("[lang]")?.lang) || voice();
    line.lang = line.voice.lang;
    line.rate = 0.9;
    speech.speak(line);
    return line;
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
      const line = say(button.parentElement);
      line.onend = line.onerror = () => button.classList.remove("speaking");
    });
    // Old Safari has no addEventListener on speechSynthesis.
    speech.onvoiceschanged = () => document.dispatchEvent(new Event("speech:ready"));
    for (const change of ["DOMContentLoaded", "speech:ready", "htmx:afterSettle", "table:updated"]) {
      document.addEventListener(change, addButtons);
    }
  }
  return { voice, say, wordsOf, hush: () => speech.cancel() };
})();
