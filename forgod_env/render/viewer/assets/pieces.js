// The tiles and pieces, each drawn around (0, 0). The board and the legend share them.
import { classes, svg } from "forgod/dom.js";
import { glyph, hasPortrait } from "forgod/glyphs.js";

const numeral = (text, y = 0, name = "numeral") => svg("text", { class: name, y }, text);

export const tile = ({ terrain, owner }) =>
  svg(
    "g",
    { class: `tile on-${terrain}` },
    glyph("hex"),
    glyph(terrain),
    terrain === "village" && numeral(owner[0].toUpperCase(), 1.2, "initial"),
  );

/** Its outline is its class, and horns mean that it is corrupt. */
export const hero = ({ seat, hero_class, corruption = 0, conditions = [] }) =>
  svg(
    "g",
    { class: classes("token", `seat${seat}`, conditions.includes("stealth") && "stealthed") },
    corruption > 0 && glyph("horns"),
    glyph(hero_class ?? "square", { class: "body" }),
    numeral(seat),
  );

export const clone = ({ seat, hero_class }) =>
  svg("g", { class: `token clone seat${seat}` }, glyph(hero_class, { class: "body" }), numeral(`${seat}′`));

export const trap = ({ seat }) => svg("g", { class: `left seat${seat}` }, glyph("trap"), numeral(seat, 3));

export const corpse = ({ seat }) => svg("g", { class: `left seat${seat}` }, glyph("corpse"), numeral(seat, 0.5));

export const sword = (hidden) =>
  svg(
    "g",
    { class: classes("blade", hidden && "buried") },
    svg("circle", { r: 8 }),
    glyph("sword", { transform: "scale(.8)" }),
  );

export const monster = ({ monster, hp }) =>
  svg(
    "g",
    { class: classes("monster", hp === 0 && "slain") },
    svg("circle", { r: 9 }),
    glyph(hasPortrait(monster) ? monster : "beast"),
    hp === 0 && svg("path", { class: "slash", d: "M-6.4 6.4 6.4-6.4" }),
  );

export const bar = (part, whole, y) =>
  svg(
    "g",
    { class: "life" },
    svg("rect", { x: -7, y, width: 14, height: 2.4, rx: 1.2 }),
    svg("rect", { x: -6.5, y: y + 0.5, width: 13 * Math.min(1, part / whole), height: 1.4, rx: 0.7 }),
  );
