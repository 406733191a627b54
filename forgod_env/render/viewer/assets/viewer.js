// Puts the parts together, in a shadow tree, so that they look the same in any page.
import { makeBoard } from "forgod/board.js";
import { button, fill, html } from "forgod/dom.js";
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
  #resume = html("p");
  #zoom = button("Zoom", () => this.#toggleZoom(), { class: "zoom", "aria-pressed": "false" });

  /** Keys are heard on `keyboard`. `tools` go in the header, and `panel` above the sheets. */
  constructor(host, keyboard, { tools = [], panel = null } = {}) {
    this.extras = { tools, panel };
    this.#root = html("div", { class: "viewer" });
    host.attachShadow({ mode: "open" }).append(html("style", {}, styles, boardStyles), this.#root);
    keyboard.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Take the data of `Timeline.data`. `player` then says which moment to show. */
  load(data) {
    const timeline = (this.player.timeline = new Timeline(data));
    // The board stays as a game goes on, so that its pieces glide.
    this.board ??= makeBoard(timeline);
    const [status, sheets, scores] = [makeStatus(timeline), makeSheets(timeline), makeScores(timeline)];
    const log = makeLog(timeline, (moment) => this.player.goTo(moment));
    const scrubber = makeScrubber(timeline, this.player);
    this.#parts = { status, sheets, scores, log, scrubber };
    const title = timeline.title || "A game of For God";
    fill(
      this.#root,
      html(
        "header",
        {},
        html("h1", { title }, title),
        this.#views(timeline),
        html("button", { popovertarget: "legend" }, "Legend"),
        this.extras.tools,
      ),
      html("section", { class: "table" }, status.element, this.board.element, this.#zoom, this.#caption),
      html(
        "div",
        { class: "side" },
        this.extras.panel,
        sheets.element,
        log.element,
        scores.element,
        html("div", { class: "asides" }, status.pile, this.#resume),
      ),
      scrubber.element,
      makeLegend(timeline),
    );
  }

  /** There is a choice only if the data hides nothing. */
  #views(timeline) {
    if (timeline.heroes.some((hero) => hero.hand[1][0] === null)) return null;
    const onchange = ({ target }) => {
      timeline.seat = target.value === "" ? null : Number(target.value);
      this.#show();
    };
    const seats = timeline.heroes.map((_, seat) => html("option", { value: seat }, `Only what p${seat} knew`));
    return html("select", { "aria-label": "Show", onchange }, html("option", { value: "" }, "Show everything"), seats);
  }

  #show() {
    const { timeline, moment, playing } = this.player;
    const { status, sheets, scores, log, scrubber } = this.#parts;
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
    fill(
      this.#resume,
      timeline.command && !outcome ? ["Play on from here: ", html("code", {}, `${timeline.command} --move ${moment}`)] : null,
    );
    this.onshow();
  }

  #toggleZoom() {
    this.#zoom.setAttribute("aria-pressed", this.board.element.classList.toggle("zoomed"));
    this.#show();
  }

  #press(event) {
    const [target] = event.composedPath();
    const hasOwnKeys = target.closest("select, .legend") || (event.key === " " && target.closest("button"));
    if (
      this.player.timeline &&
      !hasOwnKeys &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey &&
      this.player.press(event)
    )
      event.preventDefault();
  }
}
