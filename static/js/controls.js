// Buttons that need the browser itself: print, copy, go back, close a notice or a dialog.
document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-do]");
  if (!control) return;
  const actions = {
    print: () => window.print(),
    back: () => history.back(),
    dismiss: () => control.closest(".notice").remove(),
    close: () => control.closest("dialog").close(),
    copy: () => {
      const field = document.getElementById(control.dataset.field);
      field.select();
      // The clipboard API is missing on plain http, as on a home network.
      if (navigator.clipboard) navigator.clipboard.writeText(field.value);
      else document.execCommand("copy");
      control.textContent = control.dataset.done;
    },
  };
  actions[control.dataset.do]();
});
