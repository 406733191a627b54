// The command that plays on from the moment shown, to copy.
import { fill, html } from "forgod/dom.js";
import { copyButton, wordFor } from "forgod/shell.js";

export function makeCommand({ command, nearby, last, outcome }) {
  const [code, word] = [html("code"), nearby && wordFor(nearby)];
  const label = `Play on from here${nearby && !word ? ", in this page's folder" : ""}: `;
  const element = command && html("p", { class: "command" }, html("span", {}, label, code), copyButton(code));

  function show(moment) {
    if (!element) return;
    element.hidden = moment === last && Boolean(outcome);
    fill(code, `${word ? `forgod play --from ${word}` : command} --move ${moment}`);
  }
  return { element, show };
}
