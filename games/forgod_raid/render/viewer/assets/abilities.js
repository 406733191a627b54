// What the players' abilities look like, for the step in which each is used.
import { bearing, distance } from "forgod/fight.js";
import { HEALING, INK, circle } from "forgod/pen.js";

function ripple(pen, place, metres, colour, share) {
  pen.at(place, 0, () => {
    const path = circle(metres * pen.scale * (0.5 + share / 2));
    pen.fill(path, colour, 0.16 * (1 - share));
    pen.stroke(path, colour, 1.5, 1 - share);
  });
}

const beam = (pen, from, to, colour, share, width = 2) => pen.line(from, to, colour, width, 0.8 * (1 - share));

function aid(colour, metres) {
  return ({ pen, player, ally, share }) => {
    beam(pen, player, ally, colour, share);
    ripple(pen, ally, metres ?? player.healRadius, colour, share);
  };
}

const shout = (metres) => ({ pen, player, share }) => ripple(pen, player, metres, player.colour, share);

const LOOKS = {
  strike({ pen, player, enemy, share }) {
    const slash = new Path2D();
    slash.arc(0, 0, Math.min(3, distance(player, enemy)) * pen.scale * (0.7 + 0.3 * share), -0.7, 0.7);
    pen.at(player, bearing(player, enemy), () => pen.stroke(slash, player.colour, 3, 1 - share));
  },
  shot({ pen, player, enemy, share }) {
    const along = (part) => ({ x: player.x + (enemy.x - player.x) * part, y: player.y + (enemy.y - player.y) * part });
    pen.line(along(share), along(Math.min(1, share + 0.3)), player.colour, 2.5);
  },
  burst({ pen, player, enemy, share }) {
    beam(pen, player, enemy, player.colour, share, 6);
    ripple(pen, enemy, player.burstRadius, player.colour, share);
  },
  heal: aid(HEALING),
  shield: aid("#dff1ff", 2),
  cleanse: aid("#c49bff", 2),
  taunt: shout(4),
  rally: shout(6),
  restore: shout(6),
};

export function drawAbility(pen, player, { players, enemies }, ticksAStep) {
  const { use } = player;
  if (player.reviving !== null) {
    const patient = players[player.patient];
    pen.line(player, patient, HEALING, 3, 0.8);
    pen.at(patient, 0, () => {
      pen.stroke(circle(22 * pen.zoom), INK, 4, 0.2);
      pen.stroke(circle(22 * pen.zoom, player.reviving), HEALING, 4);
    });
  }
  if (use && !use.isWasted && use.age < ticksAStep) {
    LOOKS[use.name]?.({ pen, player, enemy: enemies[use.aim], ally: players[use.aim], share: use.age / ticksAStep });
  }
}
