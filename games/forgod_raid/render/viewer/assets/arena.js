// The arena from above, and the banner that calls out the latest moment.
import { drawAbility } from "forgod/abilities.js";
import { makeCamera } from "forgod/camera.js";
import { button, fill, html, whenChanged } from "forgod/dom.js";
import { INK, Pen, TURN, circle, polyline } from "forgod/pen.js";
import { drawEnemy, drawLeash, drawNumbers, drawPlayer, sizeOf } from "forgod/pieces.js";
import { RESPONSES, drawHazard, labelHazard } from "forgod/telegraphs.js";

/** The metres between the floor's rings, and the seconds for which a moment is called out. */
const [RINGS, CALL] = [5, 4];

function drawFloor(pen, arena) {
  const light = pen.context.createRadialGradient(0, 0, 0, 0, 0, pen.radius);
  light.addColorStop(0, "#2a323e");
  light.addColorStop(1, "#1a2029");
  pen.fill(circle(pen.radius), light);
  for (let metres = RINGS; metres < arena; metres += RINGS) pen.stroke(circle(metres * pen.scale), INK, 1, 0.06);
  for (let spoke = 0; spoke < 4; spoke++) {
    const across = polyline([[-pen.radius, 0], [pen.radius, 0]]);
    pen.at({ x: 0, y: 0 }, (spoke * TURN) / 8, () => pen.stroke(across, INK, 1, 0.04));
  }
  pen.stroke(circle(pen.radius + 2), "#56627a", 4);
}

function draw(pen, fight, scene) {
  const colourOf = ({ pattern }) => fight.colours.responses[pattern.response];
  const enemies = scene.enemies.filter((enemy) => enemy.isAlive);
  drawFloor(pen, fight.arena);
  pen.context.save();
  pen.context.clip(circle(pen.radius));
  for (const hazard of scene.hazards) drawHazard(pen, hazard, colourOf(hazard));
  for (const enemy of enemies.filter(({ aura }) => aura > 0)) {
    const edge = circle(enemy.aura * pen.scale);
    pen.at(enemy, 0, () => pen.stroke(edge, fight.colours.responses.separate, 1.5, 0.5, RESPONSES.separate.dash));
  }
  pen.context.restore();
  for (const enemy of enemies) drawLeash(pen, enemy, scene.players);
  for (const enemy of enemies) drawEnemy(pen, enemy, scene.tick);
  for (const player of scene.players) drawAbility(pen, player, scene, fight.ticksAStep);
  // The fallen lie under those who stand, and a tank is on top.
  const height = ({ isUp, ratios }) => isUp + ratios.tank;
  for (const player of scene.players.toSorted((one, other) => height(one) - height(other))) drawPlayer(pen, player);
  for (const hazard of scene.hazards) if (hazard.isWarning) labelHazard(pen, hazard, colourOf(hazard), scene, fight);
  const hasRivals = enemies.filter(({ role }) => role === "boss").length > 1;
  for (const enemy of enemies) {
    const above = sizeOf(pen, enemy) + 14;
    if (enemy.mended) pen.label(`+${enemy.mended}`, enemy, above + 14, fight.colours.responses.separate, 15);
    if (enemy.fuse) pen.label(`${enemy.name} ${fight.seconds(enemy.fuse - scene.tick)}`, enemy, above, "#ffd24a");
    else if (enemy.role === "boss" && hasRivals) pen.label(enemy.name, enemy, -above, "#ffb3ab", 11);
  }
  for (const player of scene.players) drawNumbers(pen, player);
}

export function makeArena(fight) {
  const canvas = html("canvas", { role: "img", "aria-label": "The arena from above" });
  const banner = html("p", { class: "banner" });
  const zoom = button("Zoom", () => setZoom(!isZoomed), { class: "zoom", title: "Follow the fight (Z)" });
  const element = html("section", { class: "arena" }, canvas, banner, zoom);
  const call = whenChanged((moment) => fill(banner, moment && html("span", { class: `${moment.kind} ${fight.outcome}` }, moment.text)));
  const camera = makeCamera(fight);
  let size, shown, isZoomed;

  function paint() {
    if (shown && size?.height) draw(new Pen(canvas, size, fight.arena, isZoomed ? camera(shown.tick) : undefined), fight, shown);
  }

  function setZoom(wanted) {
    isZoomed = wanted;
    zoom.setAttribute("aria-pressed", wanted);
    paint();
  }

  setZoom(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    paint();
  }).observe(element);

  function show(scene) {
    const isFresh = ({ tick }) => tick <= scene.tick && scene.tick < tick + CALL * fight.ticksASecond;
    shown = scene;
    paint();
    call(fight.moments.findLast(isFresh) ?? null);
  }
  return { element, show, keys: { z: () => setZoom(!isZoomed) } };
}
