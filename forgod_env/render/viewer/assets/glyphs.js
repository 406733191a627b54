// Every picture, as a path around (0, 0) that fits a hex of radius 10. Shapes carry the meaning, and colour only helps.
import { svg } from "forgod/dom.js";

const EYES = "M-3.2-.5l2.3 1-.4 1-1.9-.4zM3.2-.5.9.5l.4 1 1.9-.4z";

const PATHS = {
  hex: "M0-10 8.66-5v10L0 10-8.66 5V-5z",

  plain: "",
  mountain: "M-6.5 4.5-1.5-5.5 1.3 0 3-2.5 6.5 4.5z",
  lake: "M-5-1.7q1.7-2 3.3 0t3.3 0 3.4 0M-5 2.5q1.7-2 3.3 0t3.3 0 3.4 0",
  swamp: "M-4.5 3.5h9M0 3.5v-7M-1.5 3.5q0-3-2.3-5M1.5 3.5q0-3 2.3-5",
  hill: "M-5.5 3Q-2-5.5 1.5 3M.6 0Q3-3 5.5 3",
  fire: "M0-6C1-2.5 4.2-1.5 4.2 1.7a4.2 3.9 0 0 1-8.4 0C-4.2 0-3-1.2-2.4-2.4l1.2 1.8Q.4-2.4 0-6z",
  village: "M0-6 6-.8H4.3v5.6h-8.6V-.8H-6z",
  temple: "M0-7 6.5-3h-13zM-5.2-2h2v6h-2zM-1-2h2v6h-2zM3.2-2h2v6h-2zM-6.2 4.7H6.2v1.3H-6.2z",
  castle: "M-6-5.5h2.4v2h2.3v-2h2.6v2h2.3v-2H6V-1L4.8 0v5.5H1.6V3a1.6 1.6 0 0 0-3.2 0v2.5h-3.2V0L-6-1z",
  lair: "",

  warrior: "M0-7.5Q3.5-6 7-6.3V0Q7 5.5 0 8.5-7 5.5-7 0v-6.3Q-3.5-6 0-7.5z",
  rogue: "M0-9 8.5 0 0 9-8.5 0z",
  mage: "M-7.4 0a7.4 7.4 0 1 0 14.8 0 7.4 7.4 0 1 0-14.8 0z",
  horns: "M-1.5-5C-6-3-10.5-6-8.5-12.5-7-9-4.5-8.5-1.5-8zM1.5-5C6-3 10.5-6 8.5-12.5 7-9 4.5-8.5 1.5-8z",
  trap: "M-7 4v-4l2.3 2L-3.5-4-1.5.5 0-5.5 1.5.5 3.5-4l1.2 6L7 0v4Q0 9-7 4z",
  corpse: "M-5 6V-2a5 5 0 0 1 10 0v8z",
  sword: "M7-7 6.2-3.5-1 3.2.8 5l-1.1 1.1-2.2-2.2-2.8 2.9-1.5-1.5 2.9-2.8L-6.1.3-5-.8-3.2 1 3.5-6.2z",

  harpy: "M0 6-1.7 2C-4.5 3-7 0-7-4.5c2 2 4 2.2 5.5 3L0-4.5l1.5 3C3-2.3 5-2.5 7-4.5 7 0 4.5 3 1.7 2z",
  grindylow: `M-4.7 1C-6-8 6-8 4.7 1q0 3 2 4-3 1-4-2 0 2.5-1 3.5Q.3 5.5 0 3.5q-.3 2-1.7 3-1-1-1-3.5-1 3-4 2 2-1 2-4zM-3-1.3a1 1 0 1 0 2 0 1 1 0 1 0-2 0zM1-1.3a1 1 0 1 0 2 0 1 1 0 1 0-2 0z`,
  lich: `M-4.5-6.5l2.2 2L0-7l2.3 2.5 2.2-2V2L2.7 3.5V6H1V4.5h-.5V6h-1V4.5H-1V6h-1.7V3.5L-4.5 2z${EYES}`,
  troll: `M-7-3l2.7.7C-3.5-7 3.5-7 4.3-2.3L7-3 5 1C5.5 7.5-5.5 7.5-5 1zM-3 4.2l.4-2.5 1 1.7h3.2l1-1.7.4 2.5zM-2.8-2h1.8v1.4h-1.8zM1-2h1.8v1.4H1z`,
  hydra:
    "M-2.5 6Q-2.5 2-4.8 0L-7 .8-6.5-2.7-3.7-3.2q1 3 2.7 4.7V-3.5L-2.2-4.5 0-7.2 2.2-4.5 1-3.5v5q1.7-1.7 2.7-4.7l2.8.5L7 .8 4.8 0Q2.5 2 2.5 6z",
  golem: "M-2.2-6.5h4.4v3.2H5l1.7 6H4.2L3.3-.3V6H.8V3H-.8v3h-2.5V-.3l-.9 3h-2.5l1.7-6h2.8zM-1.3-5.4v.9h2.6v-.9z",
  balrog: `M-5-7c0 2.5 1.5 3.3 3 3.5L0-5l2 1.5C3.5-3.7 5-4.5 5-7c2.5 2.5 2 5-.5 6.5Q4.5 4 0 7-4.5 4-4.5-.5C-7-2-7.5-4.5-5-7z${EYES}`,

  beast: `M-6.5-6-3-3.5h6L6.5-6 5.5 1 3.5 3 2.5 6.5 1 4H-1L-2.5 6.5-3.5 3-5.5 1z${EYES}`,
  circle: "M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0z",
  triangle: "M0-6.5 7 6H-7z",
  square: "M-5.5-5.5h11v11h-11z",
  angel: "M0-9 2.2-2.2 9 0 2.2 2.2 0 9-2.2 2.2-9 0-2.2-2.2z",
  demon: "M-7-8c.5 3.5 2.5 4.5 4.5 4.5h5C4.5-3.5 6.5-4.5 7-8c2 4 1 6.5-1 8Q5 5.5 0 8.5-5 5.5-6 0C-8-1.5-9-4-7-8z",
  kill: "M-7-4.5-4.5-7 0-2.5 4.5-7 7-4.5 2.5 0 7 4.5 4.5 7 0 2.5-4.5 7-7 4.5-2.5 0z",
  card: "M-5.5-8h11V8h-11zM0-4-2.8 0 0 4 2.8 0z",

  play: "M-4-7 7 0-4 7z",
  pause: "M-5.5-6.5h4v13h-4zM1.5-6.5h4v13h-4z",
  next: "M-3.5-6.5 3 0l-6.5 6.5-1.8-1.8L-.6 0l-4.7-4.7z",
  last: "M-6-6 3 0-6 6zM3.5-6H6V6H3.5z",
  moment: "M-8-4.2-6.4-5.8-.6 0-6.4 5.8-8 4.2-3.8 0zM4.5-4.5 9 0 4.5 4.5 0 0z",
};
PATHS.betrayal = PATHS.demon;

export const hasPortrait = (monster) =>
  ["harpy", "grindylow", "lich", "troll", "hydra", "golem", "balrog"].includes(monster);

export const glyph = (name, attributes = {}) => svg("path", { d: PATHS[name], class: `glyph ${name}`, ...attributes });

/** Pictures at the size of the text. Without a label they are decoration. */
export const inline = (label, ...pictures) =>
  svg(
    "svg",
    { class: "icon", viewBox: "-10 -10 20 20", role: "img", "aria-label": label, "aria-hidden": !label && "true" },
    pictures,
  );

export const icon = (name, label = null) => inline(label, glyph(name));
