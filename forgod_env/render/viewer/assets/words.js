import { html } from "forgod/dom.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const address = ([q, r]) => `[${q}, ${r}]`;

/** One of our own sentences, with each seat in its colour. */
export const withSeats = (text) =>
  text
    .split(/\b(p[0-5])\b/)
    .map((part, index) => (index % 2 ? html("b", { class: `seat seat${part[1]}` }, part) : part));

export const SHAPES = ["circle", "triangle", "square"];
export const STATS = ["str", "dex", "int"];
export const MARKS = {
  kill: "Kill or death",
  betrayal: "Betrayal: turning corrupt, or that card",
  card: "Card completed",
  sword: "Sword taken",
};
