// A decision, as buttons and as tiles. It offers what the server listed, and nothing else.
import { button, classes, fill, html } from "forgod/dom.js";
import { point, showTargets } from "forgod/targets.js";
import { address, withSeats } from "forgod/words.js";

/** The moves that need only a click on the board. A skill is chosen first. */
const AT_ONCE = ["attack", "land"];

const labelOf = ({ verb, aim }) => `${verb} ${aim}`.trim();

/** Rings suit a few figures, but on every tile of a throw they would hide the ground. */
const kindOf = ({ move }) => (move.startsWith("land ") ? "landing" : "aim");

export function offerMoves({ panel, layer, timeline, decision, play, askHints }) {
  const from = timeline.scene(timeline.last).heroes[decision.seat].at;
  const choices = decision.choices.map((choice) => ({ ...choice, label: labelOf(choice), kind: kindOf(choice) }));
  const walks = decision.walks.map(({ move, path, hurts }) => {
    const label = `Walk to ${address(path.at(-1))}${hurts ? ", which hurts" : ""}`;
    return { move, label, at: path.at(-1), path: [from, ...path], kind: hurts ? "risky" : "walk" };
  });
  const verbs = [...new Set(choices.map(({ verb }) => verb))].map((verb) =>
    choices.filter((choice) => choice.verb === verb),
  );
  const atOnce = [...choices.filter(({ move }) => AT_ONCE.includes(move.split(" ")[0])), ...walks];
  const hints = html("p", { class: "hints", "aria-live": "polite" });

  const about = ({ uses }) => uses && timeline.entry(uses).text;
  function moveButton(option, label = option.label) {
    const [pointAt, leave] = [() => point(layer, option.at), () => point(layer, null)];
    const pointing = { onpointerenter: pointAt, onfocus: pointAt, onpointerleave: leave, onblur: leave };
    const name = classes(option.move === "end" && "primary", option.move.startsWith("card ") && "prize");
    return button(label, () => play(option.move), {
      "data-move": option.move,
      title: about(option),
      class: name,
      ...pointing,
    });
  }

  const verbButton = (group) =>
    group.length === 1
      ? moveButton(group[0])
      : button(`${group[0].verb}…`, () => narrow(group, group[0].verb), {
          title: group.every(({ uses }) => uses === group[0].uses) && about(group[0]),
        });

  async function hint() {
    const named = ({ move, chance }) => {
      const choice = choices.find((each) => each.move === move);
      return moveButton(choice, [choice.label, " ", html("small", {}, `${Math.round(100 * chance)}%`)]);
    };
    fill(hints, "The champion would play ", (await askHints()).map(named));
  }

  function show(question, buttons, options) {
    const heading = html("h2", { tabindex: -1 }, withSeats(`p${decision.seat}: `), question);
    fill(panel, heading, html("p", {}, buttons), hints);
    showTargets(layer, options, (here) => (here.length === 1 ? play(here[0].move) : narrow(here)));
    heading.focus({ preventScroll: true });
  }

  /** Choose among the moves of one verb, or those on one tile. */
  function narrow(options, verb = null) {
    const buttons = options.map((option) => moveButton(option, verb ? option.aim : option.label));
    panel.onkeydown = ({ key }) => key === "Escape" && showAll();
    show(verb ? `${verb}…` : "Which move?", [buttons, button("Back", showAll, { class: "quiet" })], options);
  }

  function showAll() {
    const buttons =
      verbs.length === 1
        ? choices.map((choice) => moveButton(choice, choice.aim || choice.label))
        : verbs.map(verbButton);
    const help = atOnce.length > 0 && html("small", {}, " Click a marked tile, or:");
    show([withSeats(decision.question), help], [buttons, button("Hint", hint, { class: "quiet" })], atOnce);
  }
  showAll();
}
