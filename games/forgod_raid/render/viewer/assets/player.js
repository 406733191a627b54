// Which tick is shown, and moving on from it by hand or by the clock.

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** In seconds: a jump with Shift, and the most that one picture moves on, as after the tab was hidden. */
const [JUMP, LONGEST_PICTURE] = [10, 0.25];

export class Player {
  tick = 0;
  speed = 2;
  fight = null;
  #request = null;

  constructor(show) {
    this.show = show;
  }

  get playing() {
    return this.#request !== null;
  }

  /** It plays on from there, if it was playing. */
  goTo(tick) {
    this.tick = Math.max(0, Math.min(this.fight.last, tick));
    if (this.tick === this.fight.last) this.stop();
    this.show();
  }

  /** Pause at the next decision in a direction. */
  step(direction) {
    const steps = this.tick / this.fight.ticksAStep;
    this.stop();
    this.goTo((direction > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1) * this.fight.ticksAStep);
  }

  /** Pause at the story's next moment in a direction. */
  skip(direction) {
    const { moments } = this.fight;
    const isBeyond = ({ tick }) => Math.sign(tick - this.tick) === direction;
    this.stop();
    this.goTo((direction > 0 ? moments.find(isBeyond) : moments.findLast(isBeyond))?.tick ?? this.tick);
  }

  setSpeed(speed) {
    this.speed = speed ?? this.speed;
    this.show();
  }

  toggle() {
    if (this.playing) this.stop();
    else {
      if (this.tick === this.fight.last) this.tick = 0;
      this.#runOn(null);
    }
    this.show();
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = null;
  }

  #runOn(before) {
    this.#request = requestAnimationFrame((now) => {
      const seconds = Math.min(LONGEST_PICTURE, (now - (before ?? now)) / 1000);
      this.#runOn(now);
      this.goTo(this.tick + seconds * this.speed * this.fight.ticksASecond);
    });
  }

  /** Says whether the key is one of ours. */
  press({ key, shiftKey }) {
    const along = (way) => (shiftKey ? this.goTo(this.tick + way * JUMP * this.fight.ticksASecond) : this.step(way));
    const faster = (way) => this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + way]);
    const action = {
      " ": () => this.toggle(),
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      "[": () => this.skip(-1),
      "]": () => this.skip(1),
      "-": () => faster(-1),
      "+": () => faster(1),
      "=": () => faster(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.fight.last),
    }[key];
    action?.();
    return Boolean(action);
  }
}
