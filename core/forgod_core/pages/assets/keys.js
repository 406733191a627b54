// Which keys are the viewer's, and which belong to the control that has the focus.

/** The attributes of a popover that takes the focus when it opens, so that the keys scroll it. */
export const SCROLLED_POPOVER = {
  popover: true,
  tabindex: -1,
  ontoggle: ({ target, newState }) => newState === "open" && target.focus(),
};

/**
 * Offer `press` each key that is heard on `keyboard`. It says whether it took the key.
 *
 * A control that was clicked keeps the focus, but only one that the keyboard reached keeps Space.
 */
export function hearKeys(keyboard, root, press, signal) {
  const controlOf = (event) => event.composedPath()[0].closest?.("button, select, summary");
  let clicked = null;
  const onkeydown = (event) => {
    const control = controlOf(event);
    if (event.key === "Tab" || control !== clicked) clicked = null;
    const isForControl = event.key === " " && control && !clicked;
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey;
    if (isForControl || isForBrowser || root.querySelector(":popover-open, :modal")) return;
    if (press(event)) event.preventDefault();
  };
  keyboard.addEventListener("pointerdown", (event) => (clicked = controlOf(event)), { signal });
  keyboard.addEventListener("keydown", onkeydown, { signal });
  // Or the keys that scroll would pick another of its options.
  root.addEventListener("change", ({ target }) => target === clicked && target.blur());
}
