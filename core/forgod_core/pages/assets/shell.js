// Commands for the reader to paste into a shell.
import { button, fill } from "forgod/dom.js";

export const isWindows = navigator.userAgent.includes("Windows");

/** A word for a shell to take as it is. cmd and PowerShell read some characters differently, and then there is none. */
function quoted(word) {
  if (isWindows) return /[%$`"\u201c-\u201e]/.test(word) ? null : `"${word}"`;
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** The whole path of a file that is given from this page's folder, as a shell's word, or null if it cannot be told. */
export function wordFor(path) {
  if (location.protocol !== "file:") return null;
  try {
    const { host, pathname } = new URL(path.split("/").map(encodeURIComponent).join("/"), location.href);
    return quoted(decodeURIComponent(host ? `//${host}${pathname}` : pathname.replace(/^\/(?=[a-z]:\/)/i, "")));
  } catch {
    return null; // A name that is not UTF-8.
  }
}

/** A button that copies the text of an element. Where the browser forbids that, it selects the text. */
export function copyButton(source) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(source.textContent);
      fill(copier, "Copied");
    } catch {
      getSelection().selectAllChildren(source);
      fill(copier, "Press Ctrl+C");
    }
  }
  const copier = button("Copy", copy, { "aria-label": "Copy the command", onblur: () => fill(copier, "Copy") });
  return copier;
}
