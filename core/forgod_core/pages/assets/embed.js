// For a page about something else: each button with `data-watch` opens the replay in the element of that id, after
// `data-move` moves if it has that. An open replay is an entry in the browser's history. `viewer.js` is the game's own.
import { addressWith, followAddress, writeAddress } from "forgod/address.js";
import { button, html } from "forgod/dom.js";
import { unpack } from "forgod/unpack.js";
import { Viewer } from "forgod/viewer.js";

const WHOLE_WINDOW =
  "width: 100%; height: 100%; max-width: none; max-height: none; padding: 0; border: 0; overscroll-behavior: contain";
/** The state of an entry that a button added. From any other, as from a link, going back would leave the page. */
const FROM_BUTTON = "watch";
/** Aborting it takes the open replay away. */
let watching = null;

/** Show the replay that the address names, or none. */
async function follow({ watch, ...address }) {
  watching?.abort();
  const { signal } = (watching = new AbortController());
  const packed = watch && document.getElementById(watch)?.dataset.replay;
  const data = packed && (await unpack(packed));
  if (!data || signal.aborted) return;
  const host = html("div");
  const dialog = html("dialog", { style: WHOLE_WINDOW, "aria-label": "Replay", tabindex: -1 }, host);
  const viewer = new Viewer(host, document, { tools: [button("Back", () => dialog.close())], signal });
  dialog.addEventListener("close", leave, { signal });
  signal.addEventListener("abort", () => {
    viewer.player.stop();
    dialog.close();
    dialog.remove();
  });
  viewer.load(data);
  viewer.onshow = () => writeAddress({ watch, ...viewer.address });
  document.body.appendChild(dialog).showModal();
  dialog.focus();
  viewer.open(address);
}

function leave() {
  watching.abort();
  if (history.state === FROM_BUTTON) history.back();
  else writeAddress({});
}

for (const opener of document.querySelectorAll("[data-watch]")) {
  opener.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    const { watch, move } = opener.dataset;
    history.pushState(FROM_BUTTON, "", addressWith({ watch, move }));
    follow({ watch, move });
  });
}
followAddress(follow);
