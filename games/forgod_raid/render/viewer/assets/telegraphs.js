// Hazards on the floor. Each response has its own edge, marks and word, as well as its own colour.
import { NONE, distance, radians } from "forgod/fight.js";
import { INK, TURN, circle, polygon, polyline } from "forgod/pen.js";

/** `arrows` point inward (-1) or outward (1). */
export const RESPONSES = {
  avoid: { advice: "Get out before it fills." },
  soak: { advice: "Enough players must stand in it.", isDouble: true },
  split: { advice: "Gather: all inside share the damage.", arrows: -1 },
  spread: { advice: "It follows a player. Keep apart.", arrows: 1, dash: [9, 5] },
  face: { advice: "It turns with its target. Point it away.", dash: [9, 5] },
  kill: { advice: "An add appears here.", dash: [4, 3] },
  cleanse: { advice: "It leaves a debuff.", dash: [2, 4] },
  separate: { advice: "It heals or guards the enemies inside.", dash: [10, 4, 2, 4] },
  endure: { advice: "It cannot be walked out of.", dash: [1, 3] },
};
/** In pixels: the mark of a hazard with no shape, and the gap between the stripes of one that lingers. */
const [MARK, STRIPE] = [20, 7];

/** That share of a pattern's shape, which fills from where it starts. */
function shapeOf(pen, { shape, reach, inner, halfAngle }, share = 1) {
  const path = new Path2D();
  const [far, near] = [reach * pen.scale, inner * pen.scale];
  if (shape === "none") return polygon(4, MARK * pen.zoom * share);
  if (shape === "circle" || shape === "arena") return circle((shape === "arena" ? pen.radius : far) * share);
  if (shape === "ring") [near, near + (far - near) * share].forEach((radius) => path.addPath(circle(radius)));
  if (shape === "line") path.rect(0, -near, far * share, 2 * near);
  if (shape === "cone") {
    path.moveTo(0, 0);
    path.arc(0, 0, far * share, -radians(halfAngle), radians(halfAngle));
    path.closePath();
  }
  return path;
}

function covers({ pattern: { shape, reach, inner, halfAngle }, x, y, angle }, player) {
  const away = distance({ x, y }, player);
  const along = (player.x - x) * Math.cos(angle) + (player.y - y) * Math.sin(angle);
  if (shape === "line") return along >= 0 && along <= reach && away ** 2 - along ** 2 <= inner ** 2;
  return away <= reach && away >= inner && (shape !== "cone" || along >= away * Math.cos(radians(halfAngle)));
}

const tiles = new Map();

function stripesOf(pen, colour) {
  if (!tiles.has(colour)) {
    const tile = new OffscreenCanvas(STRIPE, STRIPE);
    Object.assign(tile.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, 2, STRIPE);
    tiles.set(colour, tile);
  }
  const stripes = pen.context.createPattern(tiles.get(colour), "repeat");
  stripes.setTransform(new DOMMatrix().rotate(-45));
  return stripes;
}

function drawArrows(pen, radius, way, colour) {
  for (let arrow = 0; arrow < 6; arrow++) {
    const middle = radius - 9;
    pen.stroke(polyline([[middle - 3 * way, -6], [middle + 3 * way, 0], [middle - 3 * way, 6]]), colour, 2.5);
    pen.context.rotate(TURN / 6);
  }
}

export function drawHazard(pen, hazard, colour) {
  const { pattern, glow } = hazard;
  const { dash, isDouble, arrows } = RESPONSES[pattern.response];
  const [path, isWhole] = [shapeOf(pen, pattern), pattern.shape === "arena"];
  const angle = pattern.shape === "cone" || pattern.shape === "line" ? hazard.angle : 0;
  pen.at(isWhole ? { x: 0, y: 0 } : hazard, angle, () => {
    if (hazard.isWarning) {
      pen.fill(path, colour, isWhole ? 0.04 : 0.13);
      pen.fill(shapeOf(pen, pattern, hazard.share), colour, isWhole ? 0.12 : 0.3);
      pen.stroke(path, colour, pattern.rank === "minor" ? 1.5 : 2.5, 1, dash);
      if (isDouble) pen.stroke(shapeOf(pen, pattern, 0.86), colour, 1.5);
      if (arrows && pattern.shape === "circle") drawArrows(pen, pattern.reach * pen.scale, arrows, colour);
    }
    if (hazard.isLingering) {
      pen.fill(path, colour, 0.12);
      pen.fill(path, stripesOf(pen, colour), 0.45);
      pen.stroke(path, colour, 1, 0.6);
    }
    if (glow > 0) {
      // What hits the whole floor comes often, so it lights the wall and not the screen.
      if (!isWhole) pen.fill(path, hazard.isFlash ? colour : INK, glow * (hazard.isFlash ? 0.25 : 0.5));
      pen.stroke(path, colour, isWhole ? 22 : 1.5, glow * (isWhole ? 0.35 : 0.8), isWhole ? [] : dash);
    }
  });
}

function wordsFor(hazard, players, kinds) {
  const { name, response, soak, pierces, spawn } = hazard.pattern;
  const inside = players.filter((each) => each.isUp && (pierces || each.stance !== "dodge") && covers(hazard, each));
  const detail = { soak: ` ${inside.length}/${soak}`, split: ` ÷${inside.length}`, kill: ` ${kinds[spawn]?.name}` };
  return `${name} · ${response}${detail[response] ?? ""}`;
}

/** A warning's name and what it asks, and a line from a cone that follows to its target. */
export function labelHazard(pen, hazard, colour, { players }, { kinds }) {
  const { shape, reach, follows } = hazard.pattern;
  const words = wordsFor(hazard, players, kinds);
  if (shape === "cone" || shape === "line") {
    const along = Math.min(0.8 * reach, 7);
    if (follows && hazard.seat !== NONE) pen.line(hazard, players[hazard.seat], colour, 2, 0.9, [2, 3]);
    pen.label(words, { x: hazard.x + along * Math.cos(hazard.angle), y: hazard.y + along * Math.sin(hazard.angle) }, 0, colour);
  } else if (shape === "arena") {
    pen.label(words, hazard, 60, colour);
  } else {
    const edge = { none: MARK * pen.zoom, circle: reach * pen.scale, ring: hazard.pattern.inner * pen.scale }[shape];
    pen.label(words, hazard, Math.min(edge, 150) + 10, colour);
  }
}
