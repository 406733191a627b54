// The fight so far in words, with the latest on top. A line leads to its moment.
import { html, whenChanged } from "forgod/dom.js";
import { makeLines } from "forgod/lines.js";

const MOST_LINES = 60;

export function makeLog(fight, player) {
  const firsts = new Set(fight.moments.filter(({ kind }) => kind === "first_cast").map(({ name, tick }) => `${name} ${tick}`));
  const casts = fight.majors
    .filter(({ pattern, tick, isWarned }) => isWarned && !firsts.has(`${pattern.name} ${tick}`))
    .map(({ pattern, tick }) => ({ kind: "cast", tick, text: `${pattern.name} is cast` }));
  const lines = [...casts, ...fight.moments].sort((one, other) => one.tick - other.tick).map((line, key) => ({ ...line, key }));
  const { element, show } = makeLines({ class: "log", "aria-label": "Log" }, ({ kind, tick, text }) => ({
    kind,
    content: [html("time", {}, fight.clock(tick)), html("span", {}, text)],
    action: () => player.goTo(tick),
  }));
  const showFirst = whenChanged((count) => show(lines.slice(Math.max(0, count - MOST_LINES), count).reverse()));
  return { element, show: (scene) => showFirst(lines.findLastIndex(({ tick }) => tick <= scene.tick) + 1) };
}
