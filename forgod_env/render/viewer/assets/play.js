// The page of `forgod play`. It knows only what the server sends, which is what the seat at the screen may know.
import { button, fill, html } from "forgod/dom.js";
import { makeGuide } from "forgod/guide.js";
import { offerMoves } from "forgod/moves.js";
import { makePanel } from "forgod/panel.js";
import { STOPPED, ask, versions } from "forgod/server.js";
import { Viewer } from "forgod/viewer.js";
import { withSeats } from "forgod/words.js";
import styles from "forgod/play.css";

const PLAY_SPEED = 2;

const host = document.body.appendChild(html("main"));
const [panel, guide] = [makePanel(), makeGuide()];
const undo = button("Undo", () => send("undo"));
const viewer = new Viewer(host, document, {
  tools: [undo, button("Save", save)],
  panel: [panel.element, guide.element],
});
const { player } = viewer;
let screen;
/** What the panel shows, so that it is left alone while that stays the same. */
let offered = null;
/** Settles when the page has the answer to its last request for a screen. */
let settled = Promise.resolve();

/** The server's answer, or null once its refusal has been shown. */
async function request(verb, more = {}) {
  const answer = await ask(verb, verb === "screen" ? undefined : { version: screen.version, ...more });
  if (answer.error) panel.notify(answer.error);
  return answer.error ? null : answer;
}

async function save() {
  const answer = await request("save");
  if (answer) panel.notify(`Saved to ${answer.saved}`);
}

function send(verb, more) {
  withdraw("Waiting…");
  panel.notify(null);
  undo.disabled = true;
  if (verb === "move") guide.foldAim();
  settled = (async () => {
    const answer = await request(verb, more);
    if (answer?.notice) panel.notify(answer.notice);
    // After a refusal, the game may be further on than this page knows.
    receive(answer ?? (await request("screen")) ?? screen, answer && verb === "move");
  })();
}

function receive(next, isPlayedOut) {
  [screen, offered] = [next, null];
  viewer.load(screen.game);
  guide.show(player.timeline, screen.decision);
  [undo.hidden, undo.disabled] = [screen.is_shared, !screen.can_undo];
  if (isPlayedOut && !matchMedia("(prefers-reduced-motion)").matches) player.advance();
  else player.goTo(Infinity);
}

function withdraw(heading, ...rest) {
  fill(viewer.board.targets);
  panel.show(withSeats(heading), rest);
}

function offer() {
  const { decision, awaited, reasons } = screen;
  const primary = (label, verb) => html("p", {}, button(label, () => send(verb), { class: "primary" }));
  if (decision) {
    const actions = { play: (move) => send("move", { move }), cancel: () => send("cancel"), askHints: () => request("hint") };
    offerMoves({ panel, layer: viewer.board.targets, timeline: player.timeline, decision, ...actions });
  } else if (reasons) {
    const lines = html("ul", { class: "reasons" }, reasons.map((line) => html("li", {}, withSeats(line))));
    const aside = html("small", {}, "Nothing is hidden now, so go back and see what the others held.");
    withdraw(screen.game.outcome, lines, primary("Play another game", "again"), aside);
  } else withdraw(`Pass the screen to p${awaited}.`, primary(`I am p${awaited}: show my cards`, "sit"));
}

viewer.onshow = () => {
  const now = player.moment === player.timeline.last ? "present" : player.playing ? "playing" : "past";
  if (now === offered) return;
  offered = now;
  if (now === "present") return offer();
  const skip = html("p", {}, button("Skip to now", () => player.goTo(Infinity)));
  withdraw(now === "playing" ? "The game goes on…" : "This is an earlier moment.", skip);
};

/** A move redraws what is under the pointer, so the rest of a double click, or a held key, would make another. */
function ignoreRepeats() {
  let isMove = false;
  const stop = (event) => (event.preventDefault(), event.stopPropagation());
  const makesMoves = (event) => [panel.element, viewer.board?.targets, undo].some((it) => event.composedPath().includes(it));
  host.addEventListener("click", (event) => (event.detail > 1 && isMove ? stop(event) : (isMove = makesMoves(event))), true);
  host.addEventListener("mousedown", (event) => event.detail > 1 && isMove && stop(event), true);
  host.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && stop(event), true);
}

/** Keep up with moves made in other tabs. A tab out of sight stops listening, and is blank until it has caught up. */
async function follow() {
  if (document.hidden) return;
  const listening = new AbortController();
  document.addEventListener("visibilitychange", () => listening.abort(), { once: true });
  for await (const version of versions(listening.signal)) {
    await settled;
    if (version > (screen?.version ?? -1)) {
      host.style.opacity = screen?.is_shared ? 0 : 1;
      const next = await request("screen");
      if (!next) break;
      if (next.version > (screen?.version ?? -1)) receive(next);
    }
    host.style.opacity = 1;
  }
  if (listening.signal.aborted) host.style.opacity = 0;
  else if (!screen || (screen.is_shared && screen.decision)) fill(document.body, html("p", {}, STOPPED));
  else {
    host.style.opacity = 1;
    panel.notify(STOPPED);
  }
}

host.shadowRoot.append(html("style", {}, styles));
player.speed = PLAY_SPEED;
ignoreRepeats();
document.addEventListener("visibilitychange", follow);
follow();
