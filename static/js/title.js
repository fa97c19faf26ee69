// A renamed table, or the renamed hero of a sheet, renames its tab too.
document.addEventListener("table:replaced", ({ target }) => {
  const name = target.querySelector("[data-titles-page], .beckon b")?.textContent;
  if (!name) return;
  const isolated = /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;
  document.title = isolated + document.title.slice(document.title.lastIndexOf(" · "));
});
