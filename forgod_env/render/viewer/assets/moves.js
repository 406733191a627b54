// A decision, as buttons and as tiles. It offers what the server listed, and nothing else.
import { button, classes, fill, html } from "forgod/dom.js";
import { point, showTargets } from "forgod/targets.js";
import { address, withSeats } from "forgod/words.js";

/** The moves that need only a click on the board. A skill is chosen first. */
const AT_ONCE = ["attack", "land"];

const percent = (share) => `${Math.round(100 * share)}%`;
const verbOf = ({ move }) => move.split(" ")[0];

/** Rings suit a few figures, but on every tile of a walk or a throw they would hide the ground. */
function kindOf(choice) {
  if (["go", "step"].includes(verbOf(choice))) return choice.hurts ? "risky" : "walk";
  return verbOf(choice) === "land" ? "landing" : "aim";
}

function walkOption({ move, path, damage, clauses }) {
  const [hurts, note] = [damage > 0, clauses.join(", ")];
  const label = `Walk to ${address(path.at(-1))}`;
  return { move, label, note, hurts, path, tiles: path.slice(-1), kind: hurts ? "risky" : "walk" };
}

/** Whether the seat's movement last changed by a step of its own, and not by the start of its turn. */
function hasWalked(timeline, seat) {
  const caption = timeline.caption(timeline.heroes[seat].movement[0].at(-1));
  return caption.isStep && caption.seat === seat;
}

export function offerMoves({ panel, layer, timeline, decision, play, cancel, askHints }) {
  const from = timeline.scene(timeline.last).heroes[decision.seat].at;
  const choices = decision.choices.map((choice) => ({
    ...choice,
    label: `${choice.verb} ${choice.aim}`.trim(),
    kind: kindOf(choice),
  }));
  const verbs = [...Map.groupBy(choices, ({ verb }) => verb).values()];
  const atOnce = [...choices.filter((choice) => AT_ONCE.includes(verbOf(choice))), ...decision.walks.map(walkOption)];
  const hints = html("div", { class: "hints", "aria-live": "polite" });

  const rule = (word) => {
    const entry = word && timeline.entry(word);
    return entry && html("p", { class: "rule" }, html("b", {}, `${entry.title}: `), entry.text);
  };
  const warning = () => decision.warning && html("p", { class: "warning" }, decision.warning);
  const aside = (...parts) => parts.some(Boolean) && [" ", html("small", {}, withSeats(parts.filter(Boolean).join(", ")))];
  const quiet = (label, action) => button(label, action, { class: "quiet" });

  /** A move is made at once, unless it would waste the whole walk, hurt, or do more than the click said. */
  function choose(option) {
    const wastesWalk = option.acts && decision.warning && !hasWalked(timeline, decision.seat);
    // A walk by the board has no words of its own, and a trade with one set of terms skips the question of terms.
    const doesMore = option.note && (!option.verb || verbOf(option) === "trade");
    if (wastesWalk || option.hurts || doesMore) narrow([option]);
    else play(option.move);
  }

  function moveButton(option, label, action = () => play(option.move)) {
    const [pointAt, leave] = [() => point(layer, from, option), () => point(layer, from, null)];
    return button(label, action, {
      "data-move": option.move,
      class: classes(option.move === "end" && "primary", verbOf(option) === "card" && "prize", option.hurts && "hurts"),
      onpointerenter: pointAt,
      onfocus: pointAt,
      onpointerleave: leave,
      onblur: leave,
    });
  }

  const answerButton = (choice) => moveButton(choice, [choice.aim || choice.label, aside(choice.note)]);

  function verbButton([first, ...others]) {
    if (others.length === 0) return moveButton(first, [first.label, aside(first.cost, first.note)], () => choose(first));
    const open = () => narrow([first, ...others], first.verb);
    return button([`${first.verb}…`, aside(first.cost)], open, { class: classes(verbOf(first) === "card" && "prize") });
  }

  async function hint() {
    fill(hints, html("p", {}, "The champion is thinking…"));
    const answer = await askHints();
    const hinted = ({ move, chance, win_chance }) => {
      const choice = choices.find((each) => each.move === move);
      const figures = aside(`its choice ${percent(chance)} of the time`, `${percent(win_chance)} to win`);
      return moveButton(choice, [choice.label, figures], () => choose(choice));
    };
    fill(
      hints,
      answer && [
        html("p", {}, "The champion would play ", answer.hints.map(hinted)),
        html("small", {}, `A chance to win is rough. It comes from ${answer.playouts} games that champions play on from what you know.`),
      ],
    );
    hints.scrollIntoView({ block: "nearest" });
  }

  function show(question, parts, options, pick, goBack) {
    panel.show([withSeats(`p${decision.seat}: `), question], parts, goBack);
    showTargets(layer, from, options, (here) => (here.length === 1 ? pick(here[0]) : narrow(here)));
  }

  /** Choose among the moves of one verb or those on one tile, or confirm a single one. */
  function narrow(options, verb = null) {
    const [first] = options;
    const label = (option) => [verb ? option.aim : option.label, aside(!verb && option.cost, option.note)];
    const take = (option) => (option.hurts && options.length > 1 ? narrow([option]) : play(option.move));
    const offered = options.map((option) => moveButton(option, label(option), () => take(option)));
    const buttons = html("p", {}, offered, quiet("Cancel", showAll));
    const parts = [
      options.some(({ acts }) => acts) && warning(),
      buttons,
      [...new Set(options.map(({ uses }) => uses))].map(rule),
    ];
    const question = verb ? [`${verb}…`, aside(first.cost)] : options.length > 1 ? "Which move?" : "Are you sure?";
    show(question, parts, options, take, showAll);
  }

  function showAll() {
    const buttons = decision.subject ? choices.map(answerButton) : verbs.map(verbButton);
    const help = atOnce.length > 0 && html("small", {}, " Click a marked tile, or:");
    const row = html("p", {}, buttons, decision.can_cancel && quiet("Cancel", cancel), quiet("Hint", hint));
    const parts = [row, choices.some(({ acts }) => acts) && warning(), rule(decision.subject), hints];
    show([withSeats(decision.question), help], parts, atOnce, choose, decision.can_cancel ? cancel : null);
  }
  showAll();
}
