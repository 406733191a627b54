// What every picture means, the keys, and every entry of the ruleset's glossary.
import { button, html } from "forgod/dom.js";
import { glyph, inline } from "forgod/glyphs.js";
import { SCROLLED_POPOVER } from "forgod/keys.js";
import * as pieces from "forgod/pieces.js";
import { MARKS, SHAPES, capital } from "forgod/words.js";

const KEYS = {
  Space: "Play or pause",
  "← →": "One move",
  "Shift ← →": "One round",
  "[ ]": "One key moment",
  "Home End": "The first or last move",
  "↑ ↓": "Once Tab has reached the latest moves, the other lines. Enter goes to one",
};

const group = (name, rows) =>
  html(
    "section",
    {},
    html("h3", {}, name),
    html(
      "ul",
      {},
      rows.map(([picture, text]) => html("li", {}, picture, html("span", {}, text))),
    ),
  );
const pictured = (name, rows) =>
  group(
    name,
    rows.map(([picture, text]) => [inline(null, picture), text]),
  );

function terrains(timeline) {
  const kinds = new Map(timeline.tiles.map((tile) => [tile.terrain, tile]));
  const about = ({ terrain }) => [
    `${capital(terrain)}${terrain === "village" ? " (W, R or M for its class)" : ""}: `,
    timeline.entry(terrain).text,
  ];
  return [...kinds.values()]
    .sort((a, b) => a.terrain.localeCompare(b.terrain))
    .map((tile) => [pieces.tile(tile), about(tile)]);
}

function reminders(timeline, name, ...groups) {
  const entries = Object.keys(timeline.glossary).map((word) => timeline.entry(word));
  return group(
    name,
    entries
      .filter((entry) => groups.includes(entry.group))
      .map(({ title, text }) => [null, [html("b", {}, title), " ", text]]),
  );
}

export function makeLegend(timeline) {
  const [warrior, rogue, mage] = ["warrior", "rogue", "mage"].map((hero_class, seat) => ({ seat, hero_class }));
  const element = html("aside", { class: "legend", id: "legend", "aria-label": "Legend", ...SCROLLED_POPOVER });
  const groups = [
    pictured("Pieces, numbered by seat", [
      ...[warrior, rogue, mage].map((hero) => [pieces.hero(hero), capital(hero.hero_class)]),
      [pieces.hero({ ...warrior, corruption: 1 }), "Horns: corrupt"],
      [pieces.hero({ ...rogue, conditions: ["stealth"] }), "Dashed: stealthed"],
      [pieces.clone(mage), "Clone"],
      [pieces.trap(rogue), "Trap"],
      [pieces.corpse(warrior), "Corpse"],
      [pieces.sword(false), "The sword"],
      [pieces.sword(true), "The sword, hidden from some"],
      [pieces.monster({ monster: "balrog", hp: 1 }), "Monster, above its HP"],
      [pieces.monster({ monster: "balrog", hp: 0 }), "Slain monster"],
    ]),
    pictured("Terrain", terrains(timeline)),
    pictured("Sheets", [
      [glyph("angel"), "Faith, or an angel card"],
      [glyph("demon"), "Demon points, or a demon card"],
      ...SHAPES.map((shape) => [glyph(shape), `${capital(shape)} offerings`]),
    ]),
    pictured(
      "Timeline",
      Object.entries(MARKS).map(([kind, text]) => [glyph(kind), text]),
    ),
    group(
      "Keys",
      Object.entries(KEYS).map(([key, text]) => [html("kbd", {}, key), text]),
    ),
  ];
  const glossary = [
    reminders(timeline, "Rules", "rules"),
    reminders(timeline, "Angel cards", "angel"),
    reminders(timeline, "Demon cards", "demon"),
    reminders(timeline, "Classes", "class"),
    reminders(timeline, "Skills", "warrior", "rogue", "mage"),
    reminders(timeline, "Monsters", "monster"),
  ];
  element.append(
    html(
      "header",
      {},
      html("h2", {}, "Legend"),
      button("Close", () => element.hidePopover()),
    ),
    html("div", {}, groups),
    ...glossary.map((section) => html("div", { class: "entries" }, section)),
  );
  return element;
}
