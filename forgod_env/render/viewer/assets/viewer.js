// Puts the parts together, in a shadow tree, so that they look the same in any page.
import { makeBoard } from "forgod/board.js";
import { makeCommand } from "forgod/command.js";
import { button, fill, html } from "forgod/dom.js";
import { hearKeys } from "forgod/keys.js";
import { makeLegend } from "forgod/legend.js";
import { makeLog } from "forgod/log.js";
import { Player } from "forgod/player.js";
import { Timeline } from "forgod/timeline.js";
import { makeScores } from "forgod/scores.js";
import { makeSheets } from "forgod/sheets.js";
import { makeStatus } from "forgod/status.js";
import { makeScrubber } from "forgod/scrubber.js";
import { withSeats } from "forgod/words.js";
import boardStyles from "forgod/board.css";
import styles from "forgod/viewer.css";

/** In letters: more than two lines' worth. */
const LONG_CAPTION = 160;

export class Viewer {
  player = new Player(() => this.#show());
  /** Called after each moment is drawn. */
  onshow = () => {};
  #root;
  #parts;
  #caption = html("p", { class: "caption" });
  #views;
  #zoom = button("Zoom", () => this.#toggleZoom(), { class: "zoom", "aria-pressed": "false" });

  /** Keys are heard on `keyboard` until `signal` aborts. `tools` go in the header, and `panel` above the sheets. */
  constructor(host, keyboard, { tools = [], panel = null, signal } = {}) {
    this.extras = { tools, panel };
    this.#root = html("div", { class: "viewer" });
    host.attachShadow({ mode: "open" }).append(html("style", {}, styles, boardStyles), this.#root);
    hearKeys(keyboard, this.#root, (event) => this.player.timeline && this.player.press(event), signal);
  }

  /** What is shown, as the fields of a page's address. */
  get address() {
    return { move: this.player.moment || null, seat: this.player.timeline.seat };
  }

  /** Show what the fields of an address say. They are text, and may be anything. */
  open({ move, seat }) {
    this.#setView(seat);
    this.player.goTo(parseInt(move) || 0);
  }

  /** Take the data of `Timeline.data`. `player` then says which moment to show. */
  load(data) {
    const timeline = (this.player.timeline = new Timeline(data));
    // The board stays as a game goes on, so that its pieces glide.
    this.board ??= makeBoard(timeline);
    const [status, sheets, scores] = [makeStatus(timeline), makeSheets(timeline), makeScores(timeline)];
    const log = makeLog(timeline, (moment) => this.player.goTo(moment));
    const scrubber = makeScrubber(timeline, this.player);
    const command = makeCommand(timeline);
    this.#parts = { status, sheets, scores, log, scrubber, command };
    this.#views = this.#makeViews(timeline);
    const title = timeline.title || "A game of For God";
    fill(
      this.#root,
      html(
        "header",
        {},
        html("h1", { title }, title),
        this.#views,
        html("button", { popovertarget: "legend" }, "Legend"),
        this.extras.tools,
      ),
      html("section", { class: "table" }, status.element, this.board.element, this.#zoom),
      this.#caption,
      html(
        "div",
        { class: "side" },
        this.extras.panel,
        sheets.element,
        log.element,
        scores.element,
        html("div", { class: "asides" }, status.pile, command.element),
      ),
      scrubber.element,
      makeLegend(timeline),
    );
  }

  /** There is a choice only if the data hides nothing. */
  #makeViews(timeline) {
    if (timeline.heroes.some((hero) => hero.hand[1][0] === null)) return null;
    const onchange = ({ target }) => {
      this.#setView(target.value);
      this.#show();
    };
    const seats = timeline.heroes.map((_, seat) => html("option", { value: seat }, `Only what p${seat} knew`));
    return html("select", { "aria-label": "Show", onchange }, html("option", { value: "" }, "Show everything"), seats);
  }

  /** Whatever text is not a seat's number stands for everything. */
  #setView(text) {
    const { timeline } = this.player;
    timeline.seat = [...timeline.heroes.keys()].find((seat) => String(seat) === text) ?? null;
    this.#views.value = timeline.seat ?? "";
  }

  #show() {
    const { timeline, moment, playing } = this.player;
    const { status, sheets, scores, log, scrubber, command } = this.#parts;
    const [scene, caption] = [timeline.scene(moment), timeline.caption(moment)];
    this.board.show(scene, timeline.scene(Math.max(0, moment - 1)), caption, timeline.trail(moment));
    status.show(scene);
    sheets.show(scene);
    scores.show(moment);
    log.show(moment);
    scrubber.show(moment, scene.round);
    const outcome =
      moment === timeline.last && timeline.outcome && html("strong", { class: "outcome" }, withSeats(timeline.outcome));
    this.#caption.setAttribute("aria-live", playing ? "off" : "polite");
    this.#caption.classList.toggle("long", caption.text.length > LONG_CAPTION);
    fill(this.#caption, outcome, html("span", {}, withSeats(caption.text)));
    command.show(moment);
    this.onshow();
  }

  #toggleZoom() {
    this.#zoom.setAttribute("aria-pressed", this.board.element.classList.toggle("zoomed"));
    this.#show();
  }
}
