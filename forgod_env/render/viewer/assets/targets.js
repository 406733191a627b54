// The tiles that a person may click. The keyboard has the same moves as buttons.
import { line, placed } from "forgod/board.js";
import { fill, svg } from "forgod/dom.js";
import { glyph } from "forgod/glyphs.js";

/** Each option has a `move`, a `label`, a `kind` and the tile that it is `at`, and a walk its `path` too. */
export function showTargets(layer, options, pick) {
  const preview = svg("g");
  const tiles = new Map();
  for (const option of options.filter(({ at }) => at))
    tiles.set(`${option.at}`, [...(tiles.get(`${option.at}`) ?? []), option]);

  const target = (here) => {
    const [{ at, kind, path }] = here;
    const events = {
      onclick: () => pick(here),
      onpointerenter: () => fill(preview, path && line(path, "way")),
      onpointerleave: () => fill(preview),
    };
    const sign =
      kind === "risky" ? svg("text", { x: 5, y: -3 }, "!") : svg("circle", { r: kind === "aim" ? 11.5 : 1.7 });
    const title = svg("title", {}, here.map(({ label }) => label).join(", or "));
    return placed(
      at,
      { class: `target ${kind}`, "data-at": at, ...events },
      title,
      glyph("hex", { transform: "scale(.93)" }),
      sign,
    );
  };
  const ringsLast = [...tiles.values()].sort((a, b) => (a[0].kind === "aim") - (b[0].kind === "aim"));
  fill(layer, ringsLast.map(target), preview);
}

/** Pick out one of the tiles, or with null none. */
export function point(layer, at) {
  for (const tile of layer.querySelectorAll(".target")) tile.classList.toggle("pointed", tile.dataset.at === `${at}`);
}
