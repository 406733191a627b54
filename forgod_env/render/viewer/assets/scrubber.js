// The buttons that move through a game, and a slider with a lane of marks for each kind of key moment.
import { button, fill, html, whenChanged } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
import { MARKS } from "forgod/words.js";

const LANES = { Kills: ["kill"], Betrayals: ["betrayal", "sword"], Cards: ["card"] };
const SPEEDS = [0.5, 1, 2, 4, 16];
const MOST_TICKS = 10;

export function makeScrubber(timeline, player) {
  const place = (moment) => `left: ${(100 * moment) / Math.max(1, timeline.last)}%`;
  const control = (name, label, action, backwards = false) =>
    button(icon(name), action, { "aria-label": label, title: label, class: backwards && "backwards" });
  const toggle = button(null, () => player.toggle(), { class: "primary" });
  const speed = html(
    "select",
    { "aria-label": "Speed", onchange: () => (player.speed = Number(speed.value)) },
    SPEEDS.map((value) => html("option", { value, selected: value === player.speed }, `${value}×`)),
  );
  const count = html("output", { "aria-live": "off" });
  const slider = html("input", {
    type: "range",
    max: timeline.last,
    "aria-label": "Move",
    oninput: () => player.goTo(slider.valueAsNumber),
  });

  const mark = ({ kind, moment }) =>
    button(icon(kind), () => player.goTo(moment), {
      style: place(moment),
      tabindex: -1, // The keyboard has "Next key moment".
      "data-mark": kind,
      "aria-label": `${MARKS[kind]}, move ${moment}`,
      onpointerenter: ({ target }) => (target.title = timeline.caption(moment).text),
      onpointerleave: ({ target }) => target.removeAttribute("title"),
    });
  const lanes = Object.entries(LANES).map(([name, kinds]) => [
    html("small", {}, name),
    html("div", { class: "lane" }, timeline.marks.filter(({ kind }) => kinds.includes(kind)).map(mark)),
  ]);
  const stride = [1, 2, 5, 10, 20, 50, 100].find((each) => timeline.rounds.length <= each * MOST_TICKS + 1);
  const ticks = timeline.rounds
    .filter(({ round }) => round > 0 && round % stride === 0)
    .map(({ round, moment }) => html("small", { style: place(moment) }, round));

  const element = html(
    "footer",
    {},
    html(
      "div",
      { class: "controls" },
      control("last", "First move", () => player.goTo(0), true),
      control("moment", "Previous key moment", () => player.skip(timeline.marks, -1), true),
      control("next", "Previous move", () => player.step(-1), true),
      toggle,
      control("next", "Next move", () => player.step(1)),
      control("moment", "Next key moment", () => player.skip(timeline.marks, 1)),
      control("last", "Last move", () => player.goTo(timeline.last)),
      html("p", {}, count, speed),
    ),
    html(
      "div",
      { class: "timeline" },
      lanes,
      html("small"),
      slider,
      html("small", {}, "Round"),
      html("div", { class: "lane ticks" }, ticks),
    ),
  );

  const showToggle = whenChanged((playing) =>
    fill(toggle, icon(playing ? "pause" : "play")).setAttribute("aria-label", playing ? "Pause" : "Play"),
  );
  function show(moment, round) {
    slider.value = moment;
    slider.setAttribute("aria-valuetext", `Move ${moment}, round ${round}`);
    slider.style.setProperty("--part", moment / Math.max(1, timeline.last));
    fill(count, `Move ${moment} of ${timeline.last}`);
    showToggle(player.playing);
  }
  return { element, show };
}
