// What part of the floor is shown. It depends on the tick alone, so a moment always looks the same.
import { NONE } from "forgod/fight.js";

/** The frames by which the camera looks ahead and back. */
const EASE = 10;
/** In metres: the least that it shows from its middle, and the room that it leaves around the pieces. */
const [CLOSEST, ROOM] = [10, 4];

const mean = (...values) => values.reduce((sum, value) => sum + value) / values.length;
const around = (values, join) => values.map((_, at) => join(...values.slice(Math.max(0, at - EASE), at + EASE + 1)));

/** For each frame, the places that must be seen: the pieces, and where the party is called to. */
function interests(fight) {
  const calls = fight.hazards.filter(({ pattern }) => pattern.response === "soak" || pattern.response === "kill");
  return fight.frames.map(({ tick }, frame) => [
    ...fight.players.map((frames) => frames[frame]),
    ...fight.enemies.map((frames) => frames[frame]).filter(({ kind }) => kind !== NONE),
    ...calls.filter(({ shown, lands }) => shown <= tick && tick <= lands),
  ]);
}

/** Gives a function from a tick to a view: its middle, and the metres from there to its nearest edge. */
export function makeCamera(fight) {
  const places = interests(fight);
  // A mean of bounds that each hold this frame's places holds them too.
  const bound = (axis, most) => around(around(places.map((all) => most(...all.map((place) => place[axis]))), most), mean);
  const edges = [bound("x", Math.min), bound("x", Math.max), bound("y", Math.min), bound("y", Math.max)];
  return (tick) => {
    const { frame, next, share } = fight.between(tick);
    const [west, east, south, north] = edges.map((edge) => edge[frame] + (edge[next] - edge[frame]) * share);
    const metres = Math.min(fight.arena, Math.max(CLOSEST, Math.max(east - west, north - south) / 2 + ROOM));
    const within = (middle) => Math.max(metres - fight.arena, Math.min(fight.arena - metres, middle));
    return { x: within(mean(west, east)), y: within(mean(south, north)), metres };
  };
}
