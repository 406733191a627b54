// Puts the parts together, in a shadow tree, so that they look the same in any page.
import { makeBoard } from "forgod/board.js";
import { button, fill, html } from "forgod/dom.js";
import { makeLegend } from "forgod/legend.js";
import { makeLog } from "forgod/log.js";
import { Player } from "forgod/player.js";
import { Reel } from "forgod/reel.js";
import { makeScores } from "forgod/scores.js";
import { makeSheets } from "forgod/sheets.js";
import { makeStatus } from "forgod/status.js";
import { makeTimeline } from "forgod/timeline.js";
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

  /** Take the data of `Reel.data`. `player` then says which moment to show. */
  load(data) {
    const reel = (this.player.reel = new Reel(data));
    // The board stays as a game goes on, so that its pieces glide.
    this.board ??= makeBoard(reel);
    const [status, sheets, scores] = [makeStatus(reel), makeSheets(reel), makeScores(reel)];
    const [log, timeline] = [makeLog(reel, (moment) => this.player.goTo(moment)), makeTimeline(reel, this.player)];
    this.#parts = { status, sheets, scores, log, timeline };
    const title = reel.title || "A game of For God";
    fill(
      this.#root,
      html(
        "header",
        {},
        html("h1", { title }, title),
        this.#views(reel),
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
      timeline.element,
      makeLegend(reel),
    );
  }

  /** There is a choice only if the data hides nothing. */
  #views(reel) {
    if (reel.heroes.some((hero) => hero.hand[1][0] === null)) return null;
    const onchange = ({ target }) => {
      reel.seat = target.value === "" ? null : Number(target.value);
      this.#show();
    };
    const seats = reel.heroes.map((_, seat) => html("option", { value: seat }, `Only what p${seat} knew`));
    return html("select", { "aria-label": "Show", onchange }, html("option", { value: "" }, "Show everything"), seats);
  }

  #show() {
    const { reel, moment, playing } = this.player;
    const { status, sheets, scores, log, timeline } = this.#parts;
    const [scene, caption] = [reel.scene(moment), reel.caption(moment)];
    this.board.show(scene, reel.scene(Math.max(0, moment - 1)), caption, reel.trail(moment));
    status.show(scene);
    sheets.show(scene);
    scores.show(moment);
    log.show(moment);
    timeline.show(moment, scene.round);
    const outcome =
      moment === reel.last && reel.outcome && html("strong", { class: "outcome" }, withSeats(reel.outcome));
    this.#caption.setAttribute("aria-live", playing ? "off" : "polite");
    this.#caption.classList.toggle("long", caption.text.length > LONG_CAPTION);
    fill(this.#caption, outcome, html("span", {}, withSeats(caption.text)));
    fill(
      this.#resume,
      reel.command && !outcome ? ["Play on from here: ", html("code", {}, `${reel.command} --move ${moment}`)] : null,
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
      this.player.reel &&
      !hasOwnKeys &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey &&
      this.player.press(event)
    )
      event.preventDefault();
  }
}
