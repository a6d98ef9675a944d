const form = document.querySelector("form");

function applyFilters() {
  const chosen = [...form.querySelectorAll("select")].filter((menu) => menu.value);
  const articles = [...document.querySelectorAll("article")];
  for (const article of articles) {
    article.hidden = !chosen.every((menu) => article.dataset[menu.name].split(" ").includes(menu.value));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  const shown = articles.filter((article) => !article.hidden).length;
  form.querySelector("output").textContent = `${shown} of ${articles.length} shown`;
}

if (form) {
  form.addEventListener("change", applyFilters);
  // Browsers restore the menus on a reload or on going back.
  window.addEventListener("pageshow", applyFilters);
}
