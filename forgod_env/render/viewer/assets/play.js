// The page of `forgod play`. It knows only what the server sends, which is what the seat at the screen may know.
import { button, fill, html } from "forgod/dom.js";
import { offerMoves } from "forgod/moves.js";
import { Viewer } from "forgod/viewer.js";
import { withSeats } from "forgod/words.js";

const PLAY_SPEED = 2;

const panel = html("div");
const notice = html("p", { class: "notice", role: "status" });
const viewer = new Viewer(document.body.appendChild(html("main")), document, {
  tools: [button("Save", save)],
  panel: html("section", { class: "panel moves", "aria-label": "Your move" }, panel, notice),
});
const { player } = viewer;
let screen;
/** What the panel shows, so that it is left alone while that stays the same. */
let offered = null;

/** The server's answer, or null once its refusal has been shown. */
async function ask(verb, more = {}) {
  const body = JSON.stringify({ moves: player.timeline?.last, ...more });
  const request = verb === "screen" ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    const response = await fetch(verb, request);
    const answer = await response.json();
    if (response.ok) return answer;
    fill(notice, answer.error);
  } catch {
    fill(notice, "The server has stopped. The terminal says how to continue the game.");
  }
  return null;
}

async function save() {
  const answer = await ask("save");
  if (answer) fill(notice, `Saved to ${answer.saved}`);
}

async function send(verb, more) {
  withdraw("Waiting for the others…");
  fill(notice);
  // After a refusal, the game may be further on than this page knows.
  receive((await ask(verb, more)) ?? (await ask("screen")) ?? screen);
}

function receive(next) {
  const isNew = !player.timeline || matchMedia("(prefers-reduced-motion)").matches;
  [screen, offered] = [next, null];
  viewer.load(screen.game);
  if (isNew) player.goTo(Infinity);
  else player.advance();
}

function withdraw(heading, ...rest) {
  panel.onkeydown = null;
  fill(viewer.board.targets);
  fill(panel, html("h2", { tabindex: -1 }, withSeats(heading)), html("p", {}, rest));
}

function offer() {
  const { decision, awaited } = screen;
  if (decision) {
    const [play, askHints] = [(move) => send("move", { move }), async () => (await ask("hint"))?.hints ?? []];
    return offerMoves({ panel, layer: viewer.board.targets, timeline: player.timeline, decision, play, askHints });
  }
  if (awaited === null)
    return withdraw(screen.game.outcome, "Nothing is hidden now, so go back and see what the others held.");
  // The second click of a double click, meant for the last move, must not show another's cards.
  const sit = button(`I am p${awaited}: show my cards`, ({ detail }) => detail <= 1 && send("sit"), {
    class: "primary",
  });
  withdraw(`Pass the screen to p${awaited}.`, sit);
  panel.firstChild.focus({ preventScroll: true });
}

viewer.onshow = () => {
  const now = player.moment === player.timeline.last ? "present" : "past";
  if (now === offered) return;
  offered = now;
  if (now === "present") offer();
  else
    withdraw(
      "These moves have been made.",
      button("Skip to now", () => player.goTo(Infinity)),
    );
};
player.speed = PLAY_SPEED;
receive(await ask("screen"));
