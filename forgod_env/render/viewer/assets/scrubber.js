// The buttons that move through a game, and a slider with a lane of marks for each kind of key moment.
import { button, fill, html, whenChanged } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
import { makeMarks } from "forgod/marks.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

export function makeScrubber(timeline, player) {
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

  const marks = makeMarks(timeline, player);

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
    html("div", { class: "timeline" }, marks.lanes, html("small"), slider, marks.rounds),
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
    marks.show();
  }
  return { element, show };
}
