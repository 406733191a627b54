// What the report gains from scripts. It can be read in full without them.
import { fill, html } from "forgod/dom.js";
import { copyButton, isWindows, wordFor } from "forgod/shell.js";

/** Each command first goes to the folder in which it is run, if the page can tell where that is. */
function offerCommands() {
  const { workplace } = document.body.dataset;
  const folder = workplace && wordFor(workplace);
  for (const command of document.querySelectorAll("pre.command")) {
    if (folder) command.prepend(html("span", {}, isWindows ? `pushd ${folder}\n` : `cd ${folder} && `));
    const row = html("div", { class: "copyable" });
    command.replaceWith(row);
    fill(row, command, copyButton(command));
  }
}

/** A row is shown if it has every word that is typed. */
function offerSearch(section) {
  const rows = [...section.querySelectorAll("tbody tr")];
  const [input, count] = [html("input", { type: "search", oninput: search }), html("output")];
  function search() {
    const words = input.value.toLowerCase().split(/\s+/);
    for (const row of rows) row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
    fill(count, `${rows.filter((row) => !row.hidden).length} of ${rows.length}`);
  }
  section.querySelector(".scroll").before(html("p", { class: "search" }, html("label", {}, "Search ", input), count));
  search();
}

/** A link to a folded finding unfolds it. */
function unfold(hash) {
  const target = [...document.querySelectorAll("details[id]")].find(({ id }) => isNamed(id, hash));
  for (let fold = target; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.scrollIntoView();
}

const isNamed = (id, hash) => hash === `#${id.split("/").map(encodeURIComponent).join("/")}`;

offerCommands();
document.querySelectorAll("#contents").forEach(offerSearch);
addEventListener("click", ({ target }) => target.matches("a[href^='#']") && unfold(target.hash));
unfold(location.hash);
