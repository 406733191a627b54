// What belongs to no hero, in the corners that the board leaves free, and the discard pile.
import { fill, html, whenChanged } from "forgod/dom.js";
import { address, withSeats } from "forgod/words.js";

const EFFECTS = { truce: "Truce", meteor_barred: "No Meteor at monsters" };

export function makeStatus(timeline) {
  const element = html("div", { class: "status" });
  const pile = html("p");
  const told = (effect) =>
    EFFECTS[effect] ?? `${timeline.entry(effect.replace(/_immune$/, "")).title} immune to attacks`;
  const draw = whenChanged(({ round, order, effects, sword, sword_holder, deck, discards }) => {
    const place = sword_holder !== null ? withSeats(`p${sword_holder}`) : sword ? address(sword) : "hidden";
    fill(pile, `Discards: ${discards.map((card) => timeline.entry(card).title).join(", ") || "none"}.`);
    fill(
      element,
      html(
        "div",
        {},
        html("h2", {}, round ? `Round ${round}` : "Set-up"),
        round > 0 && html("p", { title: "The order of turns" }, withSeats(order.map((seat) => `p${seat}`).join(" "))),
      ),
      html("div", {}, html("p", {}, "Sword ", html("b", {}, place)), html("p", {}, "Deck ", html("b", {}, deck))),
      html(
        "div",
        {},
        effects.map((effect) => html("p", { class: "tag" }, told(effect))),
      ),
    );
  });
  return { element, pile, show: ({ heroes, lairs, monster_hp, turn, to_act, walking_over, ...table }) => draw(table) };
}
