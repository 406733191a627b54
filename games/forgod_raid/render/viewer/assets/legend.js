// What everything means. The samples are drawn by the code that draws the arena.
import { button, html } from "forgod/dom.js";
import { SCROLLED_POPOVER } from "forgod/keys.js";
import { Pen } from "forgod/pen.js";
import { drawEnemy, drawPlayer } from "forgod/pieces.js";
import { RESPONSES, drawHazard } from "forgod/telegraphs.js";
import { SIGNS } from "forgod/timeline.js";

const SAMPLE = 52;
const SHAPES = { face: { shape: "cone", reach: 1.9, halfAngle: 28 }, kill: { shape: "none" } };
const MARKS = {
  signature: "A cast of the signature, in the colour of its response. It is small if it has no warning",
  major: "A cast of a major",
  failure: "A missed soak, or a fuse that ran out",
  death: "A death, in the row and colour of its seat. Point at it for the cause",
  revival: "A revival",
};
const KEYS = {
  Space: "Play or pause",
  "← →": "One step of 0.5 s; with Shift, 10 s",
  "[ ]": "The previous or next moment of the story",
  "− +": "Slower or faster",
  Z: "Follow the fight, or show the whole arena",
  "Home End": "The start or the end",
  "↑ ↓": "Once Tab has reached the log, its other lines. Enter goes to one",
};

function sample(draw) {
  const canvas = html("canvas", { style: `width: ${SAMPLE}px; height: ${SAMPLE}px`, "aria-hidden": "true" });
  draw(new Pen(canvas, { width: SAMPLE, height: SAMPLE }, 0.75));
  return canvas;
}

const row = (picture, name, words) => html("li", {}, picture, html("span", {}, name && html("b", {}, `${name} `), words));
const group = (heading, ...rows) => html("section", {}, html("h2", {}, heading), html("ul", {}, rows));

function telegraphs({ colours }) {
  const hazard = (response, state) => (pen) => {
    const pattern = { response, shape: "circle", reach: 1, inner: 0, rank: "minor", ...SHAPES[response] };
    drawHazard(pen, { pattern, x: response === "face" ? -1 : 0, y: 0, angle: 0, ...state }, colours.responses[response]);
  };
  return [
    Object.entries(RESPONSES).map(([name, { advice }]) => row(sample(hazard(name, { isWarning: true, share: 0.4 })), name, advice)),
    row(sample(hazard("avoid", { isLingering: true })), "stripes", "It has landed, and hits each second."),
  ];
}

function pieces({ colours }) {
  const standing = { x: 0, y: 0, angle: 0, health: 3, maxHealth: 4, isUp: true, debuffs: [] };
  const player = (seat, more) => sample((pen) => drawPlayer(pen, { ...standing, seat, colour: colours.seats[seat], ...more }));
  const enemy = (more) => sample((pen) => drawEnemy(pen, { ...standing, ...more }, 1));
  return [
    row(player(0, { role: "tank", stance: "block" }), "Tank", "The ring is health. A hexagon is a block."),
    row(player(1, { role: "dps", debuffs: [1, 2] }), "DPS", "A violet notch is a debuff."),
    row(player(3, { role: "support", shield: 1 }), "Support", "A white ring is a shield, as is the white line in its frame."),
    row(player(2, { isUp: false }), "Down", "A green ring fills during a revive."),
    row(enemy({ role: "boss" }), "Boss", "It faces its white point. A dashed line leads to the player it chases."),
    row(enemy({ role: "chaser" }), "Add", "Or a member of a swarm, over its health."),
    row(enemy({ role: "bomb", born: 0, fuse: 3 }), "Bomb", "The yellow ring is its fuse."),
  ];
}

export function makeLegend(fight) {
  const signs = Object.entries(MARKS).map(([kind, words]) => row(html("kbd", {}, SIGNS[kind]), null, words));
  const keys = Object.entries(KEYS).map(([key, words]) => row(html("kbd", {}, key), null, words));
  return html(
    "div",
    { class: "legend", id: "legend", ...SCROLLED_POPOVER },
    button("Close", () => {}, { popovertarget: "legend", popovertargetaction: "hide" }),
    group("Telegraphs fill until they land", telegraphs(fight)),
    group("Pieces", pieces(fight)),
    html(
      "div",
      {},
      group("Timeline", html("li", {}, "The red area is the encounter's health, and the green line is the party's."), signs),
      group("Keys", keys),
    ),
  );
}
