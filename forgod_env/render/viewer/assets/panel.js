// The panel in which a person is asked things.
import { fill, html } from "forgod/dom.js";

export function makePanel() {
  const content = html("div");
  const notice = html("p", { class: "notice", role: "status" });
  const element = html("section", { class: "panel moves", "aria-label": "Your move" }, content, notice);
  let onEscape = null;
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !element.getRootNode().querySelector(":popover-open")) onEscape?.();
  });

  /** The heading takes the focus, so that Tab leads to the buttons, unless the person is busy elsewhere on the page. */
  function show(title, parts, goBack = null) {
    const heading = html("h2", { tabindex: -1 }, title);
    onEscape = goBack;
    fill(content, heading, parts);
    if (!element.getRootNode().activeElement) heading.focus({ preventScroll: true });
    element.scrollTop = 0;
  }
  return { element, show, notify: (text) => fill(notice, text) };
}
