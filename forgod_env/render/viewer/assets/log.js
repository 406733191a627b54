// The latest moves, the newest first.
import { classes, fill, html } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
import { withSeats } from "forgod/words.js";

const LINES = 50;

const isBareStep = (caption) => caption.isStep && caption.sentences.length === 1;

/** A run of steps on which nothing happened makes one line. */
function* lines(reel, moment) {
  for (let count = 0; moment >= 0 && count < LINES; count += 1) {
    const caption = reel.caption(moment);
    let steps = 0;
    while (isBareStep(reel.caption(moment - steps)) && reel.caption(moment - steps).seat === caption.seat) steps += 1;
    yield { ...caption, text: steps > 1 ? `p${caption.seat} walks ${steps} tiles.` : caption.sentences.join(" ") };
    moment -= Math.max(1, steps);
  }
}

export function makeLog(reel, goTo) {
  const list = html("ol", { tabindex: 0, "aria-label": "The latest moves" });
  let items = new Map();
  const item = ({ moment, marks, text }) =>
    html("li", { class: classes(marks.length > 0 && "key"), onclick: () => goTo(moment) }, html("small", {}, moment), html("span", {}, marks.map((mark) => icon(mark)), withSeats(text)));

  function show(moment) {
    const keyed = [...lines(reel, moment)].map((line) => [`${line.moment} ${line.text}`, line]);
    items = new Map(keyed.map(([key, line]) => [key, items.get(key) ?? item(line)]));
    fill(list, [...items.values()]);
  }
  return { element: html("section", { class: "panel log" }, html("h2", {}, "Latest moves"), list), show };
}
