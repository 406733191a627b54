// The fight so far in words, with the latest on top. A line leads to its moment.
import { button, fill, html, whenChanged } from "forgod/dom.js";

const MOST_LINES = 60;

export function makeLog(fight, player) {
  const firsts = new Set(fight.moments.filter(({ kind }) => kind === "first_cast").map(({ name, tick }) => `${name} ${tick}`));
  const casts = fight.majors
    .filter(({ pattern, tick, isWarned }) => isWarned && !firsts.has(`${pattern.name} ${tick}`))
    .map(({ pattern, tick }) => ({ kind: "cast", tick, text: `${pattern.name} is cast` }));
  const lines = [...casts, ...fight.moments].sort((one, other) => one.tick - other.tick);
  const element = html("ol", { class: "log", "aria-label": "Log" });
  const item = ({ kind, tick, text }) =>
    html("li", { class: kind }, button([html("time", {}, fight.clock(tick)), html("span", {}, text)], () => player.goTo(tick), { tabindex: -1 }));
  const showFirst = whenChanged((count) => fill(element, lines.slice(Math.max(0, count - MOST_LINES), count).reverse().map(item)));
  return { element, show: (scene) => showFirst(lines.findLastIndex(({ tick }) => tick <= scene.tick) + 1) };
}
