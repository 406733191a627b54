// The encounter's health, and a frame for each boss and for each kind of add or swarm.
import { makeBar, percent, setText } from "forgod/bars.js";
import { html } from "forgod/dom.js";

const RANKS = ["minor", "major", "signature"];

/** A bar for the greatest warning of some enemies. */
function makeCastBar(fight) {
  const bar = makeBar("cast");
  function show({ hazards, tick }, casters) {
    const own = hazards.filter(({ isWarning, caster }) => isWarning && casters.some(({ slot }) => slot === caster));
    const [cast] = own.sort((one, other) => RANKS.indexOf(other.pattern.rank) - RANKS.indexOf(one.pattern.rank));
    if (!cast) return bar.show(0);
    const { name, response, rank } = cast.pattern;
    const words = `${rank === "signature" ? "◆ " : ""}${name} · ${response}`;
    bar.show(cast.share, words, fight.seconds(cast.lands - tick), fight.colours.responses[response]);
  }
  return { element: bar.element, show };
}

/** A bar for each seat. `show` takes each one's share, and its words. */
function makeMeter(fight, label) {
  const bars = fight.party.map(() => makeBar("threat"));
  const element = html("div", { class: "meter" }, html("small", {}, label), bars.map((bar) => bar.element));
  const show = (rows) => rows.forEach(([share, words], seat) => bars[seat].show(share, `p${seat}`, words, fight.colours.seats[seat]));
  return { element, show };
}

function makeBoss(fight, slot, isAlone) {
  const [health, cast, meter, target] = [makeBar("hostile"), makeCastBar(fight), makeMeter(fight, "threat"), html("small")];
  const heading = html("h2", {}, html("b", {}, fight.kinds[slot].name), target);
  const element = html("li", { class: "frame boss" }, heading, !isAlone && !fight.hasPool && health.element, cast.element, meter.element);
  function show(scene) {
    const boss = scene.enemies[slot];
    element.classList.toggle("down", !boss.isAlive);
    setText(target, !boss.isAlive ? "slain" : boss.leader < 0 ? "" : `${boss.isGuarded ? "guarded, " : ""}on p${boss.leader}`);
    health.show(boss.health / boss.maxHealth, boss.health.toLocaleString("en"));
    cast.show(scene, [boss]);
    meter.show(fight.party.map((_, seat) => (boss.isAlive ? boss[`threat${seat}`] : 0)).map((each) => [each / 100, `${each}`]));
  }
  return { element, show };
}

/** A swarm casts as one, and its meter counts the members on each player. */
function makeSwarm(fight, kind) {
  const [cast, meter, count] = [makeCastBar(fight), makeMeter(fight, "chasing"), html("small")];
  const heading = html("h2", {}, html("b", {}, fight.kinds[kind].name), count);
  function show(scene) {
    const members = scene.enemies.filter((enemy) => enemy.kind === kind);
    const counts = fight.party.map((_, seat) => members.filter(({ leader }) => leader === seat).length);
    setText(count, `swarm of ${members.length}`);
    cast.show(scene, members);
    meter.show(counts.map((each) => [each / (members.length || 1), `${each}`]));
  }
  return { element: html("li", { class: "frame boss" }, heading, cast.element, meter.element), show };
}

function makeAdds(fight, kind) {
  const [bar, { name, role }] = [makeBar("hostile"), fight.kinds[kind]];
  const element = html("li", { class: "adds" }, bar.element);
  function show({ enemies, tick }) {
    const adds = enemies.filter((enemy) => enemy.kind === kind);
    const total = (key) => adds.reduce((sum, add) => sum + add[key], 0);
    const fuse = Math.min(...adds.map((add) => add.fuse || Infinity));
    element.classList.toggle("absent", adds.length === 0);
    const words = `${name}${adds.length > 1 ? ` ×${adds.length}` : ""}`;
    bar.show(total("health") / (total("maxHealth") || 1), words, fuse < Infinity ? `fuse ${fight.seconds(fuse - tick)}` : role);
  }
  return { element, show };
}

export function makeFoes(fight) {
  const isAlone = fight.kinds.filter(({ role }) => role === "boss").length === 1;
  const makers = { boss: makeBoss, swarm: makeSwarm };
  const frames = fight.kinds.map(({ role }, kind) => (makers[role] ?? makeAdds)(fight, kind, isAlone));
  const element = html("ul", { class: "foes", "aria-label": "Enemies" }, frames.map((frame) => frame.element));
  return { element, show: (scene) => frames.forEach((frame) => frame.show(scene)) };
}

export function makeEncounter(fight) {
  const notches = fight.phases.slice(1).map(({ below }) => html("s", { style: `left: ${percent(below / 100)}` }));
  const [bar, phase, states] = [makeBar("hostile whole", notches), html("span"), html("small")];
  function show({ health, phase: number, enrage, isRallied }) {
    const fury = Math.round(100 * enrage * fight.enrageDamage);
    bar.show(health / fight.maxHealth, fight.boss, `${((100 * health) / fight.maxHealth).toFixed(1)}%`);
    setText(phase, `Phase ${number + 1}/${fight.phases.length}: ${fight.phases[number].name}`);
    setText(states, [isRallied && "Rally", enrage && `Enrage ${enrage}${fury ? `: +${fury}% damage` : ""}`].filter(Boolean).join(" · "));
  }
  return { element: html("section", { class: "encounter" }, bar.element, html("p", {}, phase, states)), show };
}
