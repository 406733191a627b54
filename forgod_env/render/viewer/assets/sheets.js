// Each hero's sheet and cards.
import { classes, fill, html, whenChanged } from "forgod/dom.js";
import { icon, inline } from "forgod/glyphs.js";
import * as pieces from "forgod/pieces.js";
import { SHAPES, STATS, address, capital } from "forgod/words.js";

const SIDES = ["angel", "demon"];
const CONDITIONS = { bound: "Bound", knows_sword: "Knows the sword's place" };

const amount = (label, value, title = null) => html("span", { title }, label, " ", html("b", {}, value));

function standing(hero, { wins, turn }) {
  if (wins) return html("span", { class: "tag lit" }, "Wins");
  if (hero.revives) return html("span", { class: "tag" }, `Dead until round ${hero.revives}`);
  return turn && html("span", { class: "tag lit" }, `Movement ${hero.movement}`);
}

function stats(hero) {
  return STATS.map((stat, index) => {
    const dice = hero.corruption_on === stat ? [...hero.dice[index], hero.corruption] : hero.dice[index];
    return html("span", {}, amount(stat.toUpperCase(), hero.stats[index]), " ", html("small", {}, dice.join("+")));
  });
}

function cards(hero, reel) {
  if (hero.hand === null) {
    return SIDES.map((side, index) => Array.from({ length: hero.hand_size[index] }, () => html("li", { class: `chip back ${side}` }, icon(side), `${capital(side)} card`)));
  }
  return hero.hand.map((card) => {
    const { title, group, text } = reel.entry(card);
    return html("li", { class: `chip face ${group}`, title: text }, icon(group, `${group} card`), title);
  });
}

function notes(hero, holdsSword, reel) {
  const die = `Corrupt ${hero.corruption}${hero.corruption_on ? ` on ${hero.corruption_on.toUpperCase()}` : ""}`;
  return [
    hero.corruption > 0 && html("li", { class: "chip corrupt" }, die),
    holdsSword && html("li", { class: "chip armed" }, icon("sword"), "Holds the sword"),
    hero.conditions.map((word) => html("li", { class: "chip" }, CONDITIONS[word] ?? reel.entry(word).title)),
    hero.cooldowns.map(([skill, rounds]) => rounds > 0 && html("li", { class: "faint", title: "Rounds until it is ready" }, `${reel.entry(skill).title} in ${rounds}`)),
    hero.traded.length > 0 && html("li", { class: "faint" }, `Traded with ${hero.traded.map((seat) => `p${seat}`).join(", ")}`),
  ];
}

const body = (hero, holdsSword, reel) => [
  html(
    "p",
    { class: "vitals" },
    html("span", { class: "meter", style: `--part: ${hero.hp / hero.max_hp}` }, html("span", {}, `HP ${hero.hp} / ${hero.max_hp}`)),
    amount([icon("angel"), "Faith"], hero.faith),
    amount([icon("demon"), "Demon"], hero.demon),
  ),
  html("p", {}, stats(hero), amount("Level", hero.level)),
  html(
    "p",
    {},
    amount("Essence", hero.essence),
    html("span", { class: "offerings" }, SHAPES.map((shape, index) => amount(icon(shape, `${shape}s`), hero.offerings[index], `${capital(shape)} offerings`))),
    html("small", {}, hero.corruption ? "corrupt" : "holy", hero.at && ` at ${address(hero.at)}`),
  ),
  html("ul", {}, cards(hero, reel), notes(hero, holdsSword, reel)),
];

function sheet(seat, reel) {
  const element = html("article", { "aria-label": `p${seat}`, "data-seat": seat });
  const draw = whenChanged(({ hero, ...state }) => {
    element.className = classes("sheet", `seat${seat}`, (state.turn || state.wins) && "active", hero.revives && "dead");
    const agent = reel.agents[seat];
    const name = html("h2", {}, inline(null, pieces.hero(hero)), `p${seat} ${capital(hero.hero_class ?? "hero")}`);
    const header = html("header", {}, name, html("small", { class: "agent", title: agent }, agent), standing(hero, state));
    fill(element, header, hero.max_hp > 0 && body(hero, state.holdsSword, reel));
  });
  const show = (scene) => draw({ hero: scene.heroes[seat], turn: scene.turn === seat, wins: scene.winners.includes(seat), holdsSword: scene.sword_holder === seat });
  return { element, show };
}

export function makeSheets(reel) {
  const sheets = reel.heroes.map((_, seat) => sheet(seat, reel));
  const element = html("section", { class: "sheets", "aria-label": "Heroes" }, sheets.map((each) => each.element));
  return { element, show: (scene) => sheets.forEach((each) => each.show(scene)) };
}
