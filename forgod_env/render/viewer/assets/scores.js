// Scores over time. One axis serves both endings, as each one's score is the negative of the other's.
import { fill, html, svg, whenChanged } from "forgod/dom.js";

const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"];
const LEAST_RANGE = 3;
/** In percent of the chart: how far apart equal scores are drawn, and the room that a seat's number needs. */
const [APART, NAME_WIDTH, NAME_HEIGHT] = [1.3, 5, 12];

/** The chart's parts up to the moment `end`. `x` gives a moment's place. */
function plot(timeline, end, x, cursor) {
  const tracks = timeline.heroes.map(({ angel_score: [moments, values] }) => {
    const count = moments.findLastIndex((moment) => moment <= end) + 1;
    return [moments.slice(0, count), values.slice(0, count)];
  });
  const scores = tracks.flatMap(([, values]) => values);
  const [low, high] = [
    scores.reduce((a, b) => Math.min(a, b), -LEAST_RANGE),
    scores.reduce((a, b) => Math.max(a, b), LEAST_RANGE),
  ];
  const y = (score) => (100 * (high - score)) / (high - low);

  const lines = tracks.map(([moments, values], seat) => {
    const level = (index) => y(values[index]) + (seat - (tracks.length - 1) / 2) * APART;
    const steps = moments.map((moment, index) => `H${x(moment)}V${level(index)}`).join("");
    return svg("path", {
      class: `line seat${seat}`,
      d: `M0 ${level(0)}${steps}H${x(end)}`,
      "stroke-dasharray": DASHES[seat],
    });
  });
  // Each line is named where it ends, or before that if another's name is there.
  const names = tracks.map(([moments, values], seat) => {
    const crowd = tracks
      .slice(0, seat)
      .filter(([, others]) => Math.abs(y(others.at(-1)) - y(values.at(-1))) < NAME_HEIGHT).length;
    const place = Math.max(x(end), NAME_WIDTH * tracks.length) - NAME_WIDTH * crowd;
    const score = values[moments.findLastIndex((moment) => x(moment) <= place)];
    return svg(
      "svg",
      { class: `label seat${seat}`, x: `${place}%`, y: `${y(score)}%` },
      svg("circle", { r: 7 }),
      svg("text", {}, seat),
    );
  });
  const levels = [high, 0, low];
  const grid = svg("path", { class: "grid", d: levels.map((score) => `M0 ${y(score)}H100`).join("") });
  return [
    levels.map((score) => svg("text", { class: "tick", x: -6, y: `${y(score)}%` }, Math.abs(score))),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, grid, cursor, lines),
    names,
  ];
}

export function makeScores(timeline) {
  const x = (moment) => (100 * moment) / Math.max(1, timeline.last);
  const cursor = svg("path", { class: "cursor", d: "M0 0V100" });
  const chart = svg("svg", { role: "img", "aria-label": "Each hero's score over the game. The sheets give the figures." });
  const draw = whenChanged((end) => fill(chart, plot(timeline, end, x, cursor)));
  const [above, below] = ["↑ Angel ending: faith − demon points", "↓ Demon ending: demon points − faith"].map((text) =>
    html("small", {}, text),
  );
  function show(moment) {
    draw(timeline.lastKnown(moment));
    cursor.setAttribute("transform", `translate(${x(moment)})`);
  }
  return { element: html("section", { class: "panel scores" }, html("h2", {}, "Scores"), above, chart, below), show };
}
