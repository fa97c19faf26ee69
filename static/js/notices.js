// Shows what went wrong with an htmx request, which htmx would otherwise drop in silence.
function showNotice(html) {
  // Nothing outside an open dialog can be seen or heard.
  const box = document.querySelector("dialog[open] .notices") || document.getElementById("notice");
  box.innerHTML = html;
}

// The request itself is watched, because a push may replace its form before the reply comes.
document.addEventListener("htmx:beforeRequest", ({ detail: { xhr } }) => {
  const showOwn = (id) => showNotice(document.getElementById(id).innerHTML);
  for (const box of document.querySelectorAll(".notices")) box.innerHTML = "";
  for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => showOwn("no-link"));
  xhr.addEventListener("load", () => {
    if (xhr.getResponseHeader("X-Notice")) showNotice(xhr.responseText);
    else if (xhr.status >= 400 && xhr.status !== 422) showOwn("went-wrong");
  });
});

// Good news leaves by itself. A problem, or anything with dice or a button, waits to be read.
setInterval(() => {
  for (const notice of document.querySelectorAll(".notice.passing")) {
    notice.dataset.age = Number(notice.dataset.age || 0) + 1;
    if (notice.dataset.age > 6) notice.remove();
  }
}, 1000);
