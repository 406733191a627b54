// The rules that a player needs, in the glossary's words: the aim, a turn, and the hero's own cards and skills.
import { classes, fill, html } from "forgod/dom.js";
import { icon } from "forgod/glyphs.js";

const FIRST_RULES = ["aim", "turn"];
const SIDES = ["angel", "demon"];

function rule({ title, text }) {
  const sentences = text.split(/(?<=\.) (?!If )/).map((sentence) => html("li", {}, sentence));
  return html("section", {}, html("h3", {}, title), html("ul", {}, sentences));
}

function reminder({ title, group, text }, status) {
  const tag = status && html("span", { class: classes("tag", status === "ready" && "ready") }, status);
  return html("li", {}, SIDES.includes(group) && [icon(group, `${group} card`), " "], html("b", {}, title), " ", tag, " ", text);
}

function group({ heading, about, entries }, timeline) {
  const items = Object.entries(entries).map(([word, status]) => reminder(timeline.entry(word), status));
  const list = items.length > 0 ? html("ul", {}, items) : html("p", {}, "None.");
  return html("section", {}, html("h3", {}, heading), about && html("p", {}, timeline.entry(about).text), list);
}

function fold(name, ...summary) {
  const body = html("div");
  return [html("details", { class: `panel ${name}`, open: true }, html("summary", {}, summary), body), body];
}

export function makeGuide() {
  const [aim, aimBody] = fold("how", "How to play ", html("small", {}, "The legend has every rule."));
  const [hero, heroBody] = fold("reminders", "Your cards and skills");
  let hasMoved = false;

  function show(timeline, decision) {
    fill(aimBody, FIRST_RULES.map((word) => rule(timeline.entry(word))));
    fill(heroBody, decision?.reminders.map((each) => group(each, timeline)));
    hero.hidden = !decision;
  }

  /** The first move makes room for the sheets. After that, the person decides what is open. */
  function foldAim() {
    aim.open &&= hasMoved;
    hasMoved = true;
  }
  return { element: html("div", { class: "guide" }, aim, hero), show, foldAim };
}
