// Shows what went wrong with an htmx request, which htmx would otherwise drop in silence.
function showNotice(html) {
  // Nothing outside an open dialog can be seen or heard.
  const box = document.querySelector("dialog[open] .notices") || document.getElementById("notice");
  box.innerHTML = html;
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("HX-Retarget") !== "#notice") return;
  detail.shouldSwap = detail.isError = false;
  showNotice(detail.serverResponse);
});
document.addEventListener("htmx:responseError", () => showNotice(document.getElementById("went-wrong").innerHTML));
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () => showNotice(document.getElementById("no-link").innerHTML));
}
document.addEventListener("htmx:beforeRequest", () => {
  for (const box of document.querySelectorAll(".notices")) box.innerHTML = "";
});

// Good news leaves by itself. A problem, or anything with dice or a button, waits to be read.
setInterval(() => {
  for (const notice of document.querySelectorAll(".notice.passing")) {
    notice.dataset.age = Number(notice.dataset.age || 0) + 1;
    if (notice.dataset.age > 6) notice.remove();
  }
}, 1000);
