// A fight's data, and the scene at any tick. A tick may be a fraction: places glide between frames.

export const NONE = -1;
/** In ticks: how long a landing glows, a number floats, and an ability is named. */
export const GLOW = 4;
export const FLOAT = 12;
const RECALL = 20;
/** In metres: an enemy that went farther in one step has leapt, and does not glide. */
const LEAP = 6;

export const radians = (degrees) => (degrees * Math.PI) / 180;
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
const mix = (from, to, share) => from + (to - from) * share;
const turn = (from, to, share) => from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;

function rowsOf(columns) {
  const names = Object.keys(columns);
  return (columns[names[0]] ?? []).map((_, row) => Object.fromEntries(names.map((name) => [name, columns[name][row]])));
}

/** An object for each frame, from tracks of changes. */
function framesOf(tracks) {
  const frames = rowsOf(tracks);
  for (let frame = 1; frame < frames.length; frame++) {
    for (const name in tracks) frames[frame][name] += frames[frame - 1][name];
  }
  return frames;
}

const inMetres = (frames) => frames.map((each) => Object.assign(each, { x: each.x / 10, y: each.y / 10 }));

export class Fight {
  /** Takes the data of `data_of`. */
  constructor(data) {
    Object.assign(this, data);
    const withPattern = (cast) => ({ ...cast, pattern: data.patterns[cast.phase][cast.pattern] });
    let tick = 0;
    this.frames = framesOf(data.tracks.fight);
    this.players = data.tracks.players.map(framesOf).map(inMetres);
    this.enemies = data.tracks.enemies.map(framesOf).map(inMetres);
    this.hazards = rowsOf(data.hazards).map((each) => ({ ...withPattern(each), angle: radians(each.angle) }));
    this.flashes = rowsOf(data.flashes).map((each) => ({ ...withPattern(each), lands: (tick += each.wait) }));
    this.moments = data.moments.map((each) => ({ ...each, tick: Math.round(each.seconds * data.ticksASecond) }));
    this.last = this.frames.at(-1).tick;
    const great = [...this.hazards, ...this.flashes].filter(({ pattern }) => pattern.rank !== "minor");
    const casts = great.map(({ pattern, lands, shown = lands }) => ({ pattern, tick: shown, isWarned: shown < lands }));
    const once = new Map(casts.map((cast) => [`${cast.pattern.name} ${cast.tick}`, cast]));
    /** The casts of the signature and the majors. */
    this.majors = [...once.values()].sort((one, other) => one.tick - other.tick);
  }

  clock(tick) {
    const seconds = Math.floor(tick / this.ticksASecond);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  seconds(ticks) {
    return (ticks / this.ticksASecond).toFixed(1);
  }

  /** The frames on either side of a tick, and how far it is from one to the next. */
  between(tick) {
    const frame = tick >= this.last ? this.frames.length - 1 : Math.floor(tick / this.ticksAStep);
    const next = Math.min(frame + 1, this.frames.length - 1);
    const [from, to] = [this.frames[frame].tick, this.frames[next].tick];
    return { frame, next, share: to > from ? (tick - from) / (to - from) : 0 };
  }

  #playerAt(seat, tick) {
    const { frame, next, share } = this.between(tick);
    const [now, then] = [this.players[seat][frame], this.players[seat][next]];
    return { ...now, x: mix(now.x, then.x, share), y: mix(now.y, then.y, share) };
  }

  #enemyAt(slot, tick) {
    const { frame, next, share } = this.between(tick);
    const [now, then] = [this.enemies[slot][frame], this.enemies[slot][next]];
    const glide = now.born === then.born && distance(now, then) < LEAP ? share : 0;
    const angle = turn(radians(now.angle), radians(then.angle), glide);
    const place = { x: mix(now.x, then.x, glide), y: mix(now.y, then.y, glide), angle };
    const mended = now.mended || this.enemies[slot][frame - 1]?.mended;
    return { ...now, ...this.kinds[now.kind], ...place, aura: now.aura / 10, mended, slot, isAlive: now.kind !== NONE };
  }

  /** A player, with what it has done and suffered lately. An ability is used as a step begins. */
  #player(seat, tick) {
    const { frame, next } = this.between(tick);
    const [player, uses, numbers] = [this.#playerAt(seat, tick), [], []];
    for (let at = next; at > 0 && tick - this.frames[at].tick < RECALL; at--) {
      const { ability, aim, isWasted, hurt, healed } = this.players[seat][at];
      if (ability) uses.push({ name: this.abilities[ability], aim, isWasted, age: tick - this.frames[at - 1].tick });
      if (at <= frame) numbers.push({ hurt, healed, age: tick - this.frames[at].tick });
    }
    const stacks = this.debuffs[seat].findLast(([since]) => since <= frame)?.[1] ?? [];
    const debuffs = stacks.map(([cause, ends]) => ({ name: this.patterns[0][cause].name, left: ends - tick }));
    const [member, isUp] = [this.party[seat], player.health > 0];
    const reviving = player.patient === NONE ? null : 1 - (player.revives - tick) / member.reviveTicks;
    const stance = uses[0]?.age < this.ticksAStep ? uses[0].name : null;
    return { ...member, ...player, colour: this.colours.seats[seat], isUp, use: uses[0], stance, numbers, debuffs, reviving };
  }

  /** A hazard that follows is aimed at where its target is, or was as it landed. */
  #hazard(hazard, tick) {
    const { pattern, seat, shown, lands, ends } = hazard;
    const isLingering = lands <= tick && tick < ends;
    const follows = seat !== NONE && (pattern.shape === "none" || (pattern.follows && (tick < lands || ends <= lands)));
    const aimed = follows ? aim(pattern, hazard, this.#playerAt(seat, Math.min(tick, lands))) : {};
    const glow = tick < lands ? 0 : Math.max(0, 1 - (tick - lands) / GLOW);
    return { ...hazard, ...aimed, isWarning: tick < lands, isLingering, glow, share: Math.min(1, (tick - shown) / (lands - shown || 1)) };
  }

  #flash(flash, tick) {
    const { pattern, seat, lands } = flash;
    const { x, y, angle } = this.#enemyAt(flash.caster, lands);
    const isPlaced = pattern.isOnSelf || seat !== NONE || ["cone", "line", "arena"].includes(pattern.shape);
    const aimed = seat === NONE || pattern.isOnSelf ? {} : aim(pattern, { x, y, angle }, this.#playerAt(seat, lands));
    return isPlaced ? [{ ...flash, x, y, angle, ...aimed, isFlash: true, glow: 1 - (tick - lands) / GLOW }] : [];
  }

  scene(tick) {
    const isShown = ({ shown, lands, ends }) => shown <= tick && tick < Math.max(lands + GLOW, ends);
    const hazards = this.hazards.filter(isShown).map((each) => this.#hazard(each, tick));
    const flashes = this.flashes.filter(({ lands }) => lands <= tick && tick < lands + GLOW);
    return {
      ...this.frames[this.between(tick).frame],
      tick,
      players: this.party.map((_, seat) => this.#player(seat, tick)),
      enemies: this.enemies.map((_, slot) => this.#enemyAt(slot, tick)),
      hazards: [...hazards, ...flashes.flatMap((each) => this.#flash(each, tick))],
    };
  }
}

/** A cone or a line turns to its target. Any other shape sits on it. */
function aim({ shape }, origin, { x, y }) {
  if (shape !== "cone" && shape !== "line") return { x, y };
  return distance(origin, { x, y }) > 0 ? { angle: bearing(origin, { x, y }) } : {};
}
