// Puts the parts together, in a shadow tree, so that they look the same in any page.
import { makeArena } from "forgod/arena.js";
import { fill, html } from "forgod/dom.js";
import { Fight } from "forgod/fight.js";
import { makeEncounter, makeFoes } from "forgod/foes.js";
import { hearKeys } from "forgod/keys.js";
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
  /** Called after each tick is drawn. */
  onshow = () => {};
  #root = html("div", { class: "viewer" });
  #parts = [];
  #tools;

  /** Keys are heard on `keyboard` until `signal` aborts. `tools` go in the header. */
  constructor(host, keyboard, { tools = [], signal } = {}) {
    this.#tools = tools;
    host.attachShadow({ mode: "open" }).append(html("style", {}, frameStyles, timelineStyles, styles), this.#root);
    hearKeys(keyboard, this.#root, (event) => this.player.fight && this.#press(event), signal);
  }

  /** What is shown, as the fields of a page's address. A move is a step of 0.5 s. */
  get address() {
    return { move: Math.ceil(this.player.tick / this.player.fight.ticksAStep) || null };
  }

  /** Show what the fields of an address say. They are text, and may be anything. */
  open({ move }) {
    this.player.goTo((parseInt(move) || 0) * this.player.fight.ticksAStep);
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
    this.onshow();
  }

  /** Says whether the key is one of ours. */
  #press(event) {
    const action = this.#parts.map(({ keys }) => keys?.[event.key.toLowerCase()]).find(Boolean);
    action?.();
    return Boolean(action) || this.player.press(event);
  }
}
