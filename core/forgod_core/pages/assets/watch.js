// The page of `forgod replay`. `viewer.js` is the game's own.
import { followAddress, writeAddress } from "forgod/address.js";
import { unpack } from "forgod/unpack.js";
import { Viewer } from "forgod/viewer.js";

const main = document.querySelector("[data-replay]");
const viewer = new Viewer(main.appendChild(document.createElement("div")), document);
viewer.load(await unpack(main.dataset.replay));
// An address with no move stands for the replay's own moment, so if it has one, the start must be spelled out.
const moment = Number(main.dataset.move) || null;
viewer.onshow = () => writeAddress({ ...viewer.address, move: viewer.address.move ?? (moment && 0) });
followAddress((address) => viewer.open({ move: moment, ...address }));
