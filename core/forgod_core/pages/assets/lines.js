// A log whose lines are buttons. Tab stops at one of them, and the up and down arrows lead to the others.
import { button, html } from "forgod/dom.js";

const NEIGHBOURS = { ArrowUp: "previousSibling", ArrowDown: "nextSibling" };

/** `draw` gives a line's `kind`, which is its class, its `content`, and the `action` of a click. */
export function makeLines(attributes, draw) {
  // In Firefox, Tab would also stop at a list that scrolls.
  const element = html("ol", { ...attributes, tabindex: -1, onkeydown });
  let [items, tabStop] = [new Map(), null];

  function onkeydown(event) {
    if (!(event.key in NEIGHBOURS) || event.target === element) return;
    event.preventDefault();
    event.target.closest("li")[NEIGHBOURS[event.key]]?.firstChild.focus();
  }

  function setTabStop(line) {
    tabStop?.setAttribute("tabindex", -1);
    (tabStop = line)?.setAttribute("tabindex", 0);
  }

  function item(line) {
    const { kind, content, action } = draw(line);
    return html("li", { class: kind }, button(content, action, { tabindex: -1, onfocus: ({ target }) => setTabStop(target) }));
  }

  /** Lines whose `key` stays are left in place: that keeps the focus, and the slider quick. */
  function show(lines) {
    const [before, focused] = [items, element.querySelector(":focus")];
    items = new Map(lines.map((line) => [line.key, before.get(line.key) ?? item(line)]));
    for (const [key, each] of before) if (!items.has(key)) each.remove();
    [...items.values()].forEach((each, index) => each.parentNode || element.insertBefore(each, element.children[index]));
    if (focused?.isConnected) return;
    setTabStop(element.querySelector("button"));
    if (focused) tabStop?.focus({ preventScroll: true });
  }
  return { element, show };
}
