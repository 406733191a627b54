// Scores over time. One axis serves both endings, as each one's score is the negative of the other's.
import { html, svg } from "forgod/dom.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [330, 150, 26, 14];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"];
const LEAST_RANGE = 3;

export function makeScores(reel) {
  const tracks = reel.heroes.map((hero) => hero.angel_score);
  const scores = tracks.flatMap(([, values]) => values);
  const [low, high] = [scores.reduce((a, b) => Math.min(a, b), -LEAST_RANGE), scores.reduce((a, b) => Math.max(a, b), LEAST_RANGE)];
  const x = (moment) => LEFT + ((WIDTH - LEFT - 4) * moment) / Math.max(1, reel.last);
  const y = (score) => EDGE + 6 + ((HEIGHT - 2 * EDGE - 12) * (high - score)) / (high - low);

  const lines = tracks.map(([moments, values], seat) => {
    const apart = (seat - (tracks.length - 1) / 2) * 1.6; // So that equal scores all show.
    const steps = moments.map((moment, index) => `H${x(moment)}V${y(values[index]) + apart}`).join("");
    return svg("path", { class: `line seat${seat}`, d: `M${LEFT} ${y(values[0]) + apart}${steps}H${x(reel.last)}`, "stroke-dasharray": DASHES[seat] });
  });
  // Each line is named where it ends, or before that if another's name is there.
  const names = tracks.map(([moments, values], seat) => {
    const crowd = tracks.slice(0, seat).filter(([, others]) => Math.abs(y(others.at(-1)) - y(values.at(-1))) < 13).length;
    const place = x(reel.last) - 4 - 15 * crowd;
    const score = values[moments.findLastIndex((moment) => !crowd || x(moment) <= place)];
    return svg("g", { class: `label seat${seat}`, transform: `translate(${place} ${y(score)})` }, svg("circle", { r: 6.5 }), svg("text", {}, seat));
  });
  const levels = [high, 0, low].map((score) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(score)}H${WIDTH}` }),
    svg("text", { class: "tick", x: LEFT - 5, y: y(score) }, Math.abs(score)),
  ]);
  const cursor = svg("path", { class: "cursor", d: `M0 ${EDGE}V${HEIGHT - EDGE}` });
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Each hero's score over the game. The sheets give the figures." },
    svg("text", { x: LEFT, y: 7 }, "↑ Faith − demon points: wins the angel ending"),
    svg("text", { x: LEFT, y: HEIGHT - 6 }, "↓ Demon points − faith: wins the demon ending"),
    levels,
    cursor,
    lines,
    names,
  );
  const show = (moment) => cursor.setAttribute("transform", `translate(${x(moment)})`);
  return { element: html("section", { class: "panel scores" }, html("h2", {}, "Scores"), chart), show };
}
