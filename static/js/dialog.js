// The one dialog on a table's page opens when htmx fills it, and closes when its form is taken.
{
  const dialog = document.getElementById("dialog");
  if (dialog) {
    let opener = "";
    document.addEventListener("htmx:afterSwap", ({ detail }) => {
      if (detail.target?.id !== "dialog-body" || dialog.open) return;
      opener = document.activeElement.id;
      dialog.showModal();
      dialog.scrollTop = 0;
    });
    dialog.addEventListener("htmx:afterRequest", ({ detail }) => {
      if (detail.xhr.status === 204) dialog.close();
    });
    // A push may have replaced the link that opened it.
    dialog.addEventListener("close", () => {
      document.getElementById("dialog-body").innerHTML = "";
      if (opener) document.getElementById(opener)?.focus({ preventScroll: true });
    });
  }
}
