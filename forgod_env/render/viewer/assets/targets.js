// The tiles that a person may click. The keyboard has the same moves as buttons.
import { line, placed } from "forgod/board.js";
import { fill, svg } from "forgod/dom.js";
import { glyph } from "forgod/glyphs.js";

/** Each option has a `label`, a `note`, a `kind`, the `tiles` that stand for it, and a `path` on `from` the hero's. */
export function showTargets(layer, from, options, pick) {
  const pairs = options.flatMap((option) => option.tiles.map((at) => ({ at, option })));

  const target = (group) => {
    const here = group.map(({ option }) => option);
    const [{ at }, { kind }] = [group[0], here[0]];
    const events = {
      onclick: () => pick(here),
      onpointerenter: () => point(layer, from, here.length === 1 ? here[0] : null),
      onpointerleave: () => point(layer, from, null),
    };
    const sign =
      kind === "risky" ? svg("text", { x: 5, y: -3 }, "!") : svg("circle", { r: kind === "aim" ? 11.5 : 1.7 });
    const title = svg("title", {}, here.map(({ label, note }) => (note ? `${label}: ${note}` : label)).join(", or "));
    return placed(
      at,
      { class: `target ${kind}`, "data-at": at, ...events },
      title,
      glyph("hex", { transform: "scale(.93)" }),
      sign,
    );
  };
  const isRing = ([{ option }]) => option.kind === "aim";
  const ringsLast = [...Map.groupBy(pairs, ({ at }) => `${at}`).values()].sort((a, b) => isRing(a) - isRing(b));
  fill(layer, ringsLast.map(target), svg("g", { class: "preview" }));
}

/** Pick out an option's tiles and its path, or with null none. */
export function point(layer, from, option) {
  const tiles = option?.tiles.map(String) ?? [];
  for (const tile of layer.querySelectorAll(".target")) tile.classList.toggle("pointed", tiles.includes(tile.dataset.at));
  const preview = layer.querySelector(".preview");
  if (preview) fill(preview, option?.path.length > 0 && line([from, ...option.path], "way"));
}
