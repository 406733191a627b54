// The players and the enemies in the arena.
import { FLOAT, NONE } from "forgod/fight.js";
import { HEALING, HOSTILE, INK, NIGHT, TURN, circle, polygon, polyline } from "forgod/pen.js";

/** In pixels. */
const [PLAYER, BOSS, ADD] = [10, 19, 9];
/** Less than this share of a player's health gets no number, or debuffs would bury the arena in them. */
const NOTABLE = 0.04;
/** An enemy's outline, by its role: how many sides it has. */
const SIDES = { boss: 8, bomb: 12, chaser: 3, swarm: 3, healer: 4, guard: 5 };

export const sizeOf = (pen, { role }) => (role === "boss" ? BOSS : ADD) * pen.zoom;
const healthColour = (share) => (share > 0.6 ? HEALING : share > 0.3 ? "#ffd24a" : "#ff5d4f");

export function drawEnemy(pen, enemy, tick) {
  const size = sizeOf(pen, enemy) * (SIDES[enemy.role] === 3 ? 1.35 : 1);
  pen.at(enemy, enemy.angle, () => {
    const body = polygon(SIDES[enemy.role], size);
    if (!enemy.fuse) pen.fill(polyline([[0.7 * size, -0.45 * size], [1.5 * size, 0], [0.7 * size, 0.45 * size]]), INK);
    pen.fill(body, "#6d1c1c");
    pen.stroke(body, HOSTILE, 2);
    if (enemy.role === "boss") pen.fill(polygon(3, 0.5 * size), HOSTILE);
    if (enemy.isGuarded) pen.stroke(polygon(6, size + 6), INK, 2, 0.9);
  });
  pen.at(enemy, 0, () => {
    if (enemy.fuse) pen.stroke(circle(size + 4, (enemy.fuse - tick) / (enemy.fuse - enemy.born)), "#ffd24a", 3);
    if (enemy.role === "boss") return;
    const bar = (share) => polyline([[-12, size + 9], [-12 + 24 * share, size + 9]]);
    pen.stroke(bar(1), NIGHT, 5);
    pen.stroke(bar(enemy.health / enemy.maxHealth), HOSTILE, 3);
  });
}

/** The line to the player whom it chases. A bomb chases nobody that matters. */
export function drawLeash(pen, enemy, players) {
  const leader = enemy.leader === NONE || enemy.fuse ? null : players[enemy.leader];
  if (leader) pen.line(enemy, leader, leader.colour, enemy.role === "boss" ? 2 : 1, 0.55, [6, 4]);
}

/** A tank is a shield, a support is a square, and a damage dealer is round. */
function bodyOf(role, size) {
  const path = new Path2D();
  if (role === "dps") return circle(size);
  if (role === "support") path.roundRect(-0.9 * size, -0.9 * size, 1.8 * size, 1.8 * size, 3);
  else path.addPath(new Path2D("M-1,-.95H1V.2Q1,.8 0,1.25Q-1,.8-1,.2Z"), new DOMMatrix().scale(size));
  return path;
}

export function drawPlayer(pen, player) {
  const [size, share] = [PLAYER * pen.zoom, player.health / player.maxHealth];
  pen.at(player, 0, () => {
    if (!player.isUp) {
      const cross = new Path2D(`M${-size},${-size}L${size},${size}M${size},${-size}L${-size},${size}`);
      pen.stroke(cross, player.colour, 3, 0.8);
      return pen.text(player.seat, 0, 0, player.colour, 11 * pen.zoom);
    }
    pen.fill(circle(size + 5), NIGHT, 0.7);
    pen.stroke(circle(size + 3.5, share), healthColour(share), 2);
    pen.fill(bodyOf(player.role, 0.9 * size), player.colour, player.stance === "dodge" ? 0.45 : 1);
    pen.text(player.seat, 0, 1, NIGHT, 12 * pen.zoom);
    if (player.shield > 0) pen.stroke(circle(size + 7), "#dff1ff", 2, 0.9);
    if (player.stance === "block") pen.stroke(polygon(6, size + 10), INK, 3);
    player.debuffs.forEach((_, stack) => {
      pen.context.rotate(stack ? TURN / 12 : -TURN / 8);
      pen.stroke(polyline([[size + 4, 0], [size + 10, 0]]), "#c49bff", 5);
    });
  });
}

export function drawNumbers(pen, player) {
  const [x, y] = pen.pixel(player);
  for (const { hurt, healed, age } of player.numbers.filter((each) => each.age < FLOAT)) {
    const [row, fade] = [y - 20 * pen.zoom - 2.2 * age, Math.min(1, 2 - (2 * age) / FLOAT)];
    const size = (hurt > player.maxHealth / 3 ? 17 : 11) * pen.zoom;
    if (hurt >= NOTABLE * player.maxHealth) pen.text(`−${hurt}`, x - 14, row, "#ff8d80", size, fade);
    if (healed >= NOTABLE * player.maxHealth) pen.text(`+${healed}`, x + 16, row, HEALING, 11 * pen.zoom, fade);
  }
}
