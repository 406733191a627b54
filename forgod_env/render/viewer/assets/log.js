// The latest moves, the newest first.
import { classes, html } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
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
    yield { ...caption, text: steps > 1 ? `p${caption.seat} walks ${steps} tiles.` : caption.text };
    moment -= Math.max(1, steps);
  }
}

export function makeLog(timeline, goTo) {
  const item = ({ moment, marks, text }) =>
    html(
      "li",
      { class: classes(marks.length > 0 && "key"), onclick: () => goTo(moment) },
      html("small", {}, moment),
      html(
        "span",
        {},
        marks.map((mark) => icon(mark)),
        withSeats(text),
      ),
    );
  const list = html("ol", { tabindex: 0, "aria-label": "The latest moves" });
  let items = new Map();

  /** Lines that stay are left in place, since laying them all out again would slow the slider down. */
  function show(moment) {
    const before = items;
    items = new Map(
      [...lines(timeline, moment)]
        .map((line) => [`${line.moment} ${line.text}`, line])
        .map(([key, line]) => [key, before.get(key) ?? item(line)]),
    );
    for (const [key, element] of before) if (!items.has(key)) element.remove();
    [...items.values()].forEach(
      (element, index) => element.parentNode || list.insertBefore(element, list.children[index]),
    );
  }
  return { element: html("section", { class: "panel log" }, html("h2", {}, "Latest moves"), list), show };
}
