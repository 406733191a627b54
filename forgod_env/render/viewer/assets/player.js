// Which moment is shown, and moving on from it by hand or by the clock.

const STEP_MS = 170;
const MOVE_MS = 250;
const LETTER_MS = 9;

export class Player {
  moment = 0;
  speed = 1;
  timeline = null;
  #timer = null;

  constructor(show) {
    this.show = show;
  }

  get playing() {
    return this.#timer !== null;
  }

  goTo(moment) {
    this.stop();
    this.moment = Math.max(0, Math.min(this.timeline.last, moment));
    this.show();
  }

  step(moves) {
    this.goTo(this.moment + moves);
  }

  /** To the nearest of some moments in a direction, or to that end of the game. */
  skip(stops, direction) {
    const isBeyond = ({ moment }) => Math.sign(moment - this.moment) === direction;
    this.goTo((direction > 0 ? stops.find(isBeyond) : stops.findLast(isBeyond))?.moment ?? direction * Infinity);
  }

  toggle() {
    if (this.playing) return this.goTo(this.moment);
    if (this.moment === this.timeline.last) this.moment = -1;
    this.advance();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  /** Show the next move, and go on to the last. */
  advance() {
    this.stop();
    this.moment = Math.min(this.timeline.last, this.moment + 1);
    const { isStep, text, marks } = this.timeline.caption(this.moment);
    const pause = isStep && marks.length === 0 ? STEP_MS : MOVE_MS + LETTER_MS * text.length;
    if (this.moment < this.timeline.last) this.#timer = setTimeout(() => this.advance(), pause / this.speed);
    this.show();
  }

  /** Says whether the key is one of ours. */
  press({ key, shiftKey }) {
    const along = (direction) => (shiftKey ? this.skip(this.timeline.rounds, direction) : this.step(direction));
    const action = {
      " ": () => this.toggle(),
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      "[": () => this.skip(this.timeline.marks, -1),
      "]": () => this.skip(this.timeline.marks, 1),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.timeline.last),
    }[key];
    action?.();
    return Boolean(action);
  }
}
