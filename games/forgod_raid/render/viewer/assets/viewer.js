// Puts the parts together, in a shadow tree, so that they look the same in any page.
import { makeArena } from "forgod/arena.js";
import { fill, html } from "forgod/dom.js";
import { Fight } from "forgod/fight.js";
import { makeEncounter, makeFoes } from "forgod/foes.js";
import { makeLegend } from "forgod/legend.js";
import { makeLog } from "forgod/log.js";
import { makeParty } from "forgod/party.js";
import { Player } from "forgod/player.js";
import { makeTimeline } from "forgod/timeline.js";
import frameStyles from "forgod/frames.css";
import timelineStyles from "forgod/timeline.css";
import styles from "forgod/viewer.css";

export class Viewer {
  player = new Player(() => this.#show());
  #root = html("div", { class: "viewer" });
  #parts = [];
  #tools;

  /** Keys are heard on `keyboard`. `tools` go in the header. */
  constructor(host, keyboard, { tools = [] } = {}) {
    this.#tools = tools;
    host.attachShadow({ mode: "open" }).append(html("style", {}, frameStyles, timelineStyles, styles), this.#root);
    keyboard.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Take the data of `data_of`. `player` then says which tick to show. */
  load(data) {
    const fight = (this.player.fight = new Fight(data));
    const makers = [makeEncounter, makeArena, makeParty, makeFoes, makeLog, makeTimeline];
    const title = fight.title || fight.boss;
    this.#parts = makers.map((make) => make(fight, this.player));
    fill(
      this.#root,
      html("h1", { title }, title),
      html("nav", {}, html("button", { popovertarget: "legend" }, "Legend"), this.#tools),
      this.#parts.map((part) => part.element),
      makeLegend(fight),
    );
  }

  #show() {
    const scene = this.player.fight.scene(this.player.tick);
    for (const part of this.#parts) part.show(scene);
  }

  #press(event) {
    const [target] = event.composedPath();
    const isPressed = event.key === " " && target.closest("button:not([tabindex='-1'])");
    const isTaken = target.closest("select, .legend") || isPressed || event.ctrlKey || event.metaKey || event.altKey;
    if (!this.player.fight || isTaken) return;
    const action = this.#parts.map(({ keys }) => keys?.[event.key.toLowerCase()]).find(Boolean);
    action?.();
    if (action || this.player.press(event)) event.preventDefault();
  }
}
