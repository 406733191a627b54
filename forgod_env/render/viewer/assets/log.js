// The latest moves, the newest first.
import { html } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
import { makeLines } from "forgod/lines.js";
import { withSeats } from "forgod/words.js";

const LINES = 50;

/** Its text ends with the address of the tile. */
const isBareStep = (caption) => caption.isStep && /^[^\]]*]\.$/.test(caption.text);

/** A run of steps on which nothing happened makes one line. */
function* lines(timeline, moment) {
  for (let count = 0; moment >= 0 && count < LINES; count += 1) {
    const caption = timeline.caption(moment);
    let steps = 0;
    while (isBareStep(timeline.caption(moment - steps)) && timeline.caption(moment - steps).seat === caption.seat) steps += 1;
    const text = steps > 1 ? `p${caption.seat} walks ${steps} tiles.` : caption.text;
    yield { ...caption, text, key: `${moment} ${text}` };
    moment -= Math.max(1, steps);
  }
}

export function makeLog(timeline, goTo) {
  const list = makeLines({ "aria-label": "The latest moves" }, ({ moment, marks, text }) => ({
    kind: marks.length > 0 && "key",
    content: [html("small", {}, moment), html("span", {}, marks.map((mark) => icon(mark)), withSeats(text))],
    action: () => goTo(moment),
  }));
  const heading = html("h2", {}, "Latest moves ", html("small", {}, "↑ ↓ and Enter"));
  const element = html("section", { class: "panel log" }, heading, list.element);
  return { element, show: (moment) => list.show([...lines(timeline, moment)]) };
}
