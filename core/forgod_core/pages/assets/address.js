// What a page shows is kept in its address, such as `#move=57&seat=2`, for a reload, a link and the Back button.

/** Safari refuses more than 100 rewrites in 10 s. So after a burst of them, there is a gap between each and the next. */
const [BURST, GAP_MS] = [40, 200];
let [busyUntil, timer] = [0, null];

const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** This page's address with these fields. Those that are null are left out. */
export function addressWith(fields) {
  const url = new URL(location.href);
  url.hash = new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null));
  return url.href;
}

/** Rewrite the address, and add nothing to the history. */
export function writeAddress(fields) {
  clearTimeout(timer);
  const [address, now] = [addressWith(fields), performance.now()];
  if (address === location.href) return;
  const wait = busyUntil - now - BURST * GAP_MS;
  if (wait > 0) timer = setTimeout(writeAddress, wait, fields);
  else {
    busyUntil = Math.max(busyUntil, now) + GAP_MS;
    history.replaceState(history.state, "", address);
  }
}

/** Call `follow` with the fields now, and whenever the reader goes to another address in this page. */
export function followAddress(follow) {
  addEventListener("popstate", () => {
    clearTimeout(timer);
    follow(readAddress());
  });
  follow(readAddress());
}
