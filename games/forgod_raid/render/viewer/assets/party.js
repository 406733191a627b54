// The party's frames.
import { makeBar, percent } from "forgod/bars.js";
import { fill, html, whenChanged } from "forgod/dom.js";

const ROLE_NAMES = { tank: "Tank", dps: "DPS", support: "Support" };
const AIDS = ["heal", "shield", "cleanse", "revive"];

function doing({ use }) {
  if (!use) return "";
  return `${use.name}${AIDS.includes(use.name) ? ` p${use.aim}` : ""}${use.isWasted ? " (wasted)" : ""}`;
}

/** A chip for each cause, with its stacks and the seconds of the longest. */
function debuffChips({ debuffs }, ticksASecond) {
  return [...new Set(debuffs.map(({ name }) => name))].map((name) => {
    const lefts = debuffs.filter((each) => each.name === name).map(({ left }) => Math.max(0, left));
    return `${name}${lefts.length > 1 ? ` ×${lefts.length}` : ""} ${Math.ceil(Math.max(...lefts) / ticksASecond)}s`;
  });
}

function makeFrame(fight, { seat, role, ratios, agent }) {
  const shield = html("u");
  const [health, energy, action] = [makeBar("health", shield), makeBar("energy"), makeBar("action")];
  const chips = html("div", { class: "chips" });
  const showChips = whenChanged((all) => fill(chips, all.map(([kind, text]) => html("span", { class: kind }, text))));
  const shares = Object.entries(ratios).filter(([, ratio]) => ratio > 0);
  const element = html(
    "li",
    { class: "frame", style: `--seat: ${fight.colours.seats[seat]}` },
    html(
      "h2",
      {},
      html("b", {}, `p${seat} ${ROLE_NAMES[role]}`),
      html("small", { class: "ratios" }, shares.map(([name, ratio]) => `${name[0].toUpperCase()} ${ratio}`).join(" ")),
      html("small", { class: "agent", title: agent }, agent),
    ),
    health.element,
    energy.element,
    action.element,
    chips,
  );

  function show({ players, enemies, tick }) {
    const player = players[seat];
    const chasers = enemies.filter((enemy) => enemy.isAlive && !enemy.fuse && enemy.leader === seat).length;
    const death = fight.moments.findLast((each) => each.kind === "death" && each.seat === seat && each.tick <= tick);
    const words = player.isUp ? `${player.health}${player.shield ? ` + ${player.shield}` : ""}` : `Down: ${death?.name ?? "accident"}`;
    const share = player.health / player.maxHealth;
    element.classList.toggle("down", !player.isUp);
    element.classList.toggle("low", player.isUp && share < 0.3);
    health.show(share, words, player.isUp ? `${Math.ceil(100 * share)}%` : "");
    shield.style.width = percent(player.shield / player.maxHealth);
    energy.show(player.energy / player.maxEnergy);
    if (player.reviving === null) action.show(0, player.isUp ? doing(player) : "");
    else action.show(player.reviving, `reviving p${player.patient}`, fight.seconds(player.revives - tick));
    showChips([
      ...(chasers ? [["aggro", chasers > 1 ? `threat ×${chasers}` : "threat"]] : []),
      ...debuffChips(player, fight.ticksASecond).map((text) => ["debuff", text]),
    ]);
  }
  return { element, show };
}

export function makeParty(fight) {
  const frames = fight.party.map((member) => makeFrame(fight, member));
  const element = html("ul", { class: "party", "aria-label": "Party" }, frames.map((frame) => frame.element));
  return { element, show: (scene) => frames.forEach((frame) => frame.show(scene)) };
}
