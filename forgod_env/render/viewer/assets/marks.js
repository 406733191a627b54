// A lane of marks for each kind of key moment, and one of the rounds' numbers.
import { grouped, momentsOf, nextIn, onWidth } from "forgod/crowding.js";
import { button, fill, html, whenChanged } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";
import { MARKS } from "forgod/words.js";

/** Of a lane's kinds, the first that a group has gives it its picture. */
const LANES = { Kills: ["kill"], Betrayals: ["sword", "betrayal"], Cards: ["card"] };
/** In pixels: the room that a mark needs, with a number of two digits. */
const MARK_WIDTH = 28;
const MOST_TICKS = 10;

export function makeMarks(timeline, player) {
  const place = (moment) => `left: ${(100 * moment) / Math.max(1, timeline.last)}%`;
  const stride = [1, 2, 5, 10, 20, 50, 100].find((each) => timeline.rounds.length <= each * MOST_TICKS + 1);
  const rounds = timeline.rounds.filter(({ round }) => round > 0 && round % stride === 0);
  const tick = ([{ round, moment }]) => html("small", { style: place(moment) }, round);

  function mark(group, kinds) {
    const kind = kinds.find((each) => group.some((mark) => mark.kind === each));
    const moments = momentsOf(group);
    const content = [icon(kind), moments.length > 1 && html("sub", {}, moments.length)];
    return button(content, () => player.goTo(nextIn(group, player.moment)), {
      style: place(moments[0]),
      tabindex: -1, // The keyboard has "Next key moment".
      "data-mark": kind,
      "aria-label": `${MARKS[kind]}, ${moments.length > 1 ? "moves" : "move"} ${moments.join(", ")}`,
      title: moments.map((moment) => `${moment}: ${timeline.caption(moment).text}`).join("\n"),
    });
  }

  const lanes = Object.entries(LANES).map(([name, kinds]) => ({ name, kinds, lane: html("div", { class: "lane" }) }));
  const ticks = html("div", { class: "lane ticks" });
  let span = Infinity;
  const draw = whenChanged(({ marks, numbered }) => {
    for (const { kinds, lane } of lanes) {
      const own = timeline.marks.slice(0, marks).filter(({ kind }) => kinds.includes(kind));
      fill(lane, grouped(own, span).map((group) => mark(group, kinds)));
    }
    fill(ticks, grouped(rounds.slice(0, numbered), span).map(tick));
  });
  function show() {
    const known = (all) => all.findLastIndex(({ moment }) => moment <= timeline.lastKnown(player.moment)) + 1;
    draw({ marks: known(timeline.marks), numbered: known(rounds), seat: timeline.seat, span });
  }
  onWidth(ticks, (width) => {
    span = (Math.max(1, timeline.last) * MARK_WIDTH) / width;
    show();
  });
  const row = (name, lane) => [html("small", {}, name), lane];
  return { lanes: lanes.map(({ name, lane }) => row(name, lane)), rounds: row("Round", ticks), show };
}
