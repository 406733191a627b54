// The page of `forgod replay`. `viewer.js` is the game's own.
import { followAddress, writeAddress } from "forgod/address.js";
import { unpack } from "forgod/unpack.js";
import { Viewer } from "forgod/viewer.js";

const main = document.querySelector("[data-replay]");
const viewer = new Viewer(main.appendChild(document.createElement("div")), document);
viewer.load(await unpack(main.dataset.replay));
viewer.onshow = () => writeAddress(viewer.address);
followAddress((address) => viewer.open(address));
