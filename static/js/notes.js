// The GM's notes save themselves. Each save says what it began from, so that the server can join
// it with what another tab has saved, and the answer is the joined notes.
{
  const PAUSE_MS = 700;
  const RETRY_MS = 3000;
  const form = document.querySelector("[data-notes]");

  if (form) {
    const { notes, was } = form.elements, state = form.querySelector("[data-state]");
    let timer, saving = false, saveAgain = false, failed = false;
    const isSaved = () => notes.value === was.value;
    // The server tidies spaces, and showing that would eat the one that has just been typed.
    const tidied = (text) => text.trim().replace(/[^\S\n]+/g, " ").replace(/ ?\n ?/g, "\n");
    const saveIn = (delay) => { clearTimeout(timer); timer = setTimeout(save, delay); };
    const send = (options) => fetch(form.action, {
      method: "POST", body: new FormData(form), headers: { "X-Autosave": "yes", "HX-Request": "true" }, ...options,
    });

    function show(joined) {
      const old = notes.value, caret = notes.selectionStart;
      const place = joined.startsWith(old.slice(0, caret)) ? caret : caret + joined.length - old.length;
      notes.value = notes.defaultValue = was.value = joined;
      if (document.activeElement === notes) notes.setSelectionRange(Math.max(place, 0), Math.max(place, 0));
    }

    async function save() {
      clearTimeout(timer);
      if (saving) { saveAgain = true; return; }
      saving = failed = true;
      const sent = notes.value;
      try {
        const reply = await send({ signal: AbortSignal.timeout?.(20000) });
        // A refusal says why, and sending the same again would not help.
        if (reply.status === 422) showNotice(await reply.text());
        else {
          const joined = (await reply.json()).notes;
          notes.defaultValue = was.value = sent;
          if (notes.value === sent && tidied(joined) !== tidied(sent)) show(joined);
          failed = false;
        }
      } catch {
        saveIn(RETRY_MS);
      }
      saving = false;
      state.textContent = isSaved() ? "" : form.dataset[failed ? "unsaved" : "saving"];
      if (saveAgain) saveIn(0);
      saveAgain = false;
    }

    notes.addEventListener("input", () => {
      if (!failed || saving) state.textContent = form.dataset.saving;
      saveIn(PAUSE_MS);
    });
    notes.addEventListener("change", save);
    form.addEventListener("table:replaced", save);
    form.addEventListener("submit", (event) => { event.preventDefault(); save(); });
    addEventListener("pagehide", () => isSaved() || send({ keepalive: true }).catch(() => {}));
    document.addEventListener("visibilitychange", () => isSaved() || save());
    addEventListener("beforeunload", (event) => { if (failed && !saving && !isSaved()) event.preventDefault(); });
  }
}
