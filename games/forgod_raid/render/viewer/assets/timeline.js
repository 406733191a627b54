// The whole fight on one strip, to click and scrub: phases, health, great casts, failures, deaths and revivals.
import { percent, setText } from "forgod/bars.js";
import { grouped, nextIn, onWidth } from "forgod/crowding.js";
import { button, classes, fill, html, svg } from "forgod/dom.js";
import { SPEEDS } from "forgod/player.js";

export const SIGNS = { signature: "◆", major: "▾", failure: "!", death: "✕", revival: "✚" };
/** In pixels. */
const MARK_WIDTH = 10;

function makeCurves(fight) {
  const most = fight.party.reduce((sum, { maxHealth }) => sum + maxHealth, 0);
  const party = (frame) => fight.players.reduce((sum, frames) => sum + frames[frame].health, 0) / most;
  const points = (share) => fight.frames.map(({ tick }, frame) => `${tick},${(1 - share(frame)).toFixed(3)}`).join(" ");
  const boss = points((frame) => fight.frames[frame].health / fight.maxHealth);
  return svg(
    "svg",
    { viewBox: `0 0 ${fight.last || 1} 1`, preserveAspectRatio: "none" },
    svg("polygon", { points: `0,1 ${boss} ${fight.last},1` }),
    svg("polyline", { points: points(party) }),
  );
}

/** The marks of each row, the most important first. */
function rowsOf(fight) {
  const casts = fight.majors.map(({ pattern: { rank, name, response }, tick, isWarned }) => {
    return { kind: rank, moment: tick, text: name, isSlight: !isWarned, colour: fight.colours.responses[response] };
  });
  const weight = ({ kind, isSlight }) => 2 * !isSlight + (kind === "signature");
  const marks = (kind) =>
    fight.moments.filter((each) => each.kind === kind).map((each) => ({ ...each, moment: each.tick, colour: fight.colours.seats[each.seat] }));
  const fates = [...marks("death"), ...marks("revival")];
  const seats = fight.party.map((_, seat) => fates.filter((each) => each.seat === seat));
  return [casts.sort((one, other) => weight(other) - weight(one)), marks("failure"), ...seats];
}

function makeMarks(fight, player, place) {
  const [element, rows] = [html("div", { class: "marks" }), rowsOf(fight)];
  function mark(group) {
    const [{ kind, moment, colour, seat, isSlight }] = group;
    const title = group.map((each) => `${fight.clock(each.moment)} ${each.text}`).join("\n");
    const style = `left: ${place(moment)}; --seat-row: ${seat ?? 0}; color: ${colour ?? ""}`;
    const attributes = { class: classes("mark", kind, isSlight && "slight"), style, title, "aria-label": title, tabindex: -1 };
    return button(SIGNS[kind], () => player.goTo(nextIn(group, player.tick)), attributes);
  }
  onWidth(element, (width) => fill(element, rows.map((row) => grouped(row, ((fight.last || 1) * MARK_WIDTH) / width).map(mark))));
  return element;
}

function makeStrip(fight, player) {
  const place = (tick) => percent(tick / (fight.last || 1));
  const starts = fight.moments.filter(({ kind }) => kind === "phase");
  const phases = starts.map(({ name, tick, text }, at) => {
    const style = `left: ${place(tick)}; width: ${place((starts[at + 1]?.tick ?? fight.last) - tick)}`;
    return html("div", { class: "span", style }, button(name, () => player.goTo(tick), { title: text, tabindex: -1 }));
  });
  const head = html("div", { class: "head" });
  const slider = html("div", { class: "slider", role: "slider", tabindex: 0, "aria-label": "Time", "aria-valuemin": 0 }, makeCurves(fight));
  const scrub = ({ clientX }) => {
    const { left, width } = slider.getBoundingClientRect();
    player.goTo(Math.round((fight.last * (clientX - left)) / width));
  };
  slider.setAttribute("aria-valuemax", fight.seconds(fight.last));
  slider.addEventListener("pointerdown", (event) => {
    slider.setPointerCapture(event.pointerId);
    scrub(event);
  });
  slider.addEventListener("pointermove", (event) => slider.hasPointerCapture(event.pointerId) && scrub(event));
  function show(tick) {
    head.style.left = place(tick);
    slider.setAttribute("aria-valuenow", fight.seconds(tick));
    slider.setAttribute("aria-valuetext", fight.clock(tick));
  }
  return { element: html("div", { class: "strip" }, slider, phases, makeMarks(fight, player, place), head), show };
}

export function makeTimeline(fight, player) {
  const [strip, clock] = [makeStrip(fight, player), html("time", { class: "clock" })];
  const play = button("Play", () => player.toggle(), { class: "primary" });
  const named = (label) => ({ "aria-label": label, title: label });
  const onchange = ({ target }) => player.setSpeed(Number(target.value));
  const speed = html("select", { ...named("Speed"), onchange }, SPEEDS.map((value) => html("option", { value }, `${value}×`)));
  const controls = html(
    "div",
    { class: "controls" },
    button("«", () => player.skip(-1), named("Previous moment")),
    button("‹", () => player.step(-1), named("Previous step")),
    play,
    button("›", () => player.step(1), named("Next step")),
    button("»", () => player.skip(1), named("Next moment")),
    clock,
    speed,
  );
  let shownSpeed;
  function show({ tick }) {
    strip.show(tick);
    setText(clock, `${fight.clock(tick)} / ${fight.clock(fight.last)}`);
    setText(play, player.playing ? "Pause" : "Play");
    if (shownSpeed !== player.speed) speed.value = shownSpeed = player.speed;
  }
  return { element: html("footer", {}, controls, strip.element), show };
}
