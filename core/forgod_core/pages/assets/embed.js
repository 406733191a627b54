// For a page about something else: each button with `data-watch` opens the replay in the element of that id.
// `viewer.js` is the game's own.
import { button, html } from "forgod/dom.js";
import { unpack } from "forgod/unpack.js";
import { Viewer } from "forgod/viewer.js";

const WHOLE_WINDOW =
  "width: 100%; height: 100%; max-width: none; max-height: none; padding: 0; border: 0; overscroll-behavior: contain";

async function watch(id) {
  const data = await unpack(document.getElementById(id).dataset.replay);
  const host = html("div");
  const dialog = html("dialog", { style: WHOLE_WINDOW, "aria-label": "Replay", tabindex: -1 }, host);
  const viewer = new Viewer(host, dialog, { tools: [button("Back", () => dialog.close())] });
  dialog.addEventListener("close", () => {
    viewer.player.stop();
    dialog.remove();
  });
  viewer.load(data);
  viewer.player.goTo(0);
  document.body.appendChild(dialog).showModal();
  dialog.focus();
}

for (const opener of document.querySelectorAll("[data-watch]")) {
  opener.addEventListener("click", ({ detail }) => detail <= 1 && watch(opener.dataset.watch));
}
