// The bars that every frame is made of.
import { html } from "forgod/dom.js";

export const percent = (share) => `${(100 * Math.max(0, Math.min(1, share))).toFixed(2)}%`;

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A bar with words at its left and its right. `extras` lie over its filling. */
export function makeBar(kind, ...extras) {
  const [filling, left, right] = [html("i"), html("span"), html("b")];
  const element = html("div", { class: `bar ${kind}` }, filling, extras, left, right);
  function show(share, leftText = "", rightText = "", colour = "") {
    filling.style.width = percent(share);
    element.style.setProperty("--fill", colour);
    setText(left, leftText);
    setText(right, rightText);
  }
  return { element, show };
}
