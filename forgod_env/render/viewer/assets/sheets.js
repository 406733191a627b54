// Each hero's sheet and cards.
import { classes, fill, html, whenChanged } from "forgod/dom.js";
import { icon, inline } from "forgod/glyphs.js";
import * as pieces from "forgod/pieces.js";
import { SHAPES, STATS, address, capital, counted } from "forgod/words.js";

const SIDES = ["angel", "demon"];
const CONDITIONS = { bound: "Bound", knows_sword: "Knows the sword" };

const amount = (label, value, title = null) => html("span", { title }, label, " ", html("b", {}, value));

function standing(hero, { wins, turn, hasStopped }) {
  if (wins) return html("span", { class: "tag lit" }, "Wins");
  if (hero.revives) return html("span", { class: "tag" }, `Dead until round ${hero.revives}`);
  return turn && html("span", { class: "tag lit" }, hasStopped ? `Walking over, ${hero.movement} left` : `Movement ${hero.movement}`);
}

function stats(hero) {
  return STATS.map((stat, index) => {
    const dice = hero.corruption_on === stat ? [...hero.dice[index], hero.corruption] : hero.dice[index];
    return html("span", {}, amount(stat.toUpperCase(), hero.stats[index]), " ", html("small", {}, dice.join("+")));
  });
}

function cards(hero, timeline) {
  if (hero.hand === null) {
    return SIDES.map(
      (side, index) =>
        hero.hand_size[index] > 0 &&
        html("li", { class: "chip back" }, icon(side), counted(hero.hand_size[index], `${side} card`)),
    );
  }
  return hero.hand.map((card) => {
    const { title, group, text } = timeline.entry(card);
    return html("li", { class: `chip face ${group}`, title: text }, icon(group, `${group} card`), title);
  });
}

function notes(hero, holdsSword, timeline) {
  const waits = hero.cooldowns
    .filter(([, rounds]) => rounds > 0)
    .map(([skill, rounds]) => `${timeline.entry(skill).title} in ${rounds}`);
  return [
    holdsSword && html("li", { class: "chip armed" }, icon("sword"), "Holds the sword"),
    hero.conditions.map((word) => html("li", { class: "chip" }, CONDITIONS[word] ?? timeline.entry(word).title)),
    waits.length > 0 && html("li", { class: "faint", title: "Rounds until it is ready" }, waits.join(", "), "."),
    hero.traded.length > 0 &&
      html("li", { class: "faint" }, `Traded with ${hero.traded.map((seat) => `p${seat}`).join(", ")}.`),
    hero.visited.length > 0 &&
      html("li", { class: "faint" }, `Visited: ${hero.visited.join(", ").replaceAll("_", " ")}.`),
  ];
}

function soul({ corruption, corruption_on }) {
  if (!corruption) return html("span", {}, "Holy");
  return html(
    "span",
    { class: "corrupt" },
    `Corrupt ${corruption}`,
    corruption_on && ` on ${corruption_on.toUpperCase()}`,
  );
}

const body = (hero, holdsSword, timeline) => [
  html(
    "p",
    { class: "vitals" },
    html(
      "span",
      { class: "meter", style: `--part: ${hero.hp / hero.max_hp}` },
      html("span", {}, `HP ${hero.hp} / ${hero.max_hp}`),
    ),
    amount([icon("angel"), "Faith"], hero.faith),
    amount([icon("demon"), "Demon"], hero.demon),
  ),
  html("p", {}, stats(hero), amount("Level", hero.level)),
  html(
    "p",
    {},
    amount("Essence", hero.essence),
    html(
      "span",
      { class: "offerings" },
      SHAPES.map((shape, index) =>
        amount(icon(shape, `${shape}s`), hero.offerings[index], `${capital(shape)} offerings`),
      ),
    ),
    soul(hero),
  ),
  html("ul", {}, cards(hero, timeline), notes(hero, holdsSword, timeline)),
];

function sheet(seat, timeline) {
  const element = html("article", { "aria-label": `p${seat}`, "data-seat": seat });
  const draw = whenChanged(({ hero, ...state }) => {
    element.className = classes("sheet", `seat${seat}`, (state.turn || state.wins) && "active", hero.revives && "dead");
    const agent = timeline.agents[seat];
    const name = html(
      "h2",
      {},
      inline(hero.at && `At ${address(hero.at)}:`, pieces.hero(hero)),
      `p${seat} ${capital(hero.hero_class ?? "hero")}`,
    );
    const header = html(
      "header",
      {},
      name,
      html("small", { class: "agent", title: agent }, agent),
      standing(hero, state),
    );
    fill(element, header, hero.max_hp > 0 && body(hero, state.holdsSword, timeline));
  });
  const show = (scene) =>
    draw({
      hero: scene.heroes[seat],
      turn: scene.turn === seat,
      hasStopped: scene.turn === seat && scene.walking_over,
      wins: scene.winners.includes(seat),
      holdsSword: scene.sword_holder === seat,
    });
  return { element, show };
}

export function makeSheets(timeline) {
  const sheets = timeline.heroes.map((_, seat) => sheet(seat, timeline));
  const element = html(
    "section",
    { class: "sheets", "aria-label": "Heroes" },
    sheets.map((each) => each.element),
  );
  return { element, show: (scene) => sheets.forEach((each) => each.show(scene)) };
}
