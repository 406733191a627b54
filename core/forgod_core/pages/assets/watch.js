// The page of `forgod replay`. `viewer.js` is the game's own.
import { unpack } from "forgod/unpack.js";
import { Viewer } from "forgod/viewer.js";

const main = document.querySelector("[data-replay]");
const viewer = new Viewer(main.appendChild(document.createElement("div")), document);
viewer.load(await unpack(main.dataset.replay));
viewer.player.goTo(0);
