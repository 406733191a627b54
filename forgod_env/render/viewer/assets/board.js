// The board, in layers: the ground, which never changes, then the pieces, then what a person may click.
import { classes, fill, html, svg, whenChanged } from "forgod/dom.js";
import * as pieces from "forgod/pieces.js";
import { address, capital } from "forgod/words.js";

const RADIUS = 10;
const MARGIN = 17;

const centre = ([q, r]) => [RADIUS * Math.sqrt(3) * (q + r / 2), RADIUS * 1.5 * r];

export const placed = (at, attributes, ...children) =>
  svg("g", { transform: `translate(${centre(at)})`, ...attributes }, children);

export const line = (tiles, name) => svg("polyline", { class: name, points: tiles.map(centre).join(" ") });

function viewBox(tiles) {
  const [xs, ys] = [0, 1].map((axis) => tiles.map((tile) => centre(tile.at)[axis]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return `${left} ${top} ${Math.max(...xs) + MARGIN - left} ${Math.max(...ys) + MARGIN - top}`;
}

function ground(tile) {
  const name = capital([tile.owner, tile.terrain].filter(Boolean).join(" "));
  const cost = tile.cost ? `, a step costs ${tile.cost}` : "";
  return placed(tile.at, {}, svg("title", {}, `${name} ${address(tile.at)}${cost}`), pieces.tile(tile));
}

const lair = (each) =>
  placed(
    each.at,
    { "data-monster": each.monster },
    pieces.monster(each),
    svg("text", { class: "name", y: -12.5 }, each.title),
    each.hp > 0 && [
      svg("rect", { class: "pill", x: -7, y: 6, width: 14, height: 7.5, rx: 3.7 }),
      svg("text", { class: "hp", y: 9.8 }, each.hp),
    ],
  );

function litter(scene) {
  const isSecret = scene.sword_seen_by.length < scene.heroes.length;
  const each = (name, tilesOf) =>
    scene.heroes.map((hero) =>
      tilesOf(hero)
        .filter(Boolean)
        .map((at) => placed(at, { "data-piece": name }, pieces[name](hero))),
    );
  return [
    each("trap", (hero) => hero.traps),
    each("corpse", (hero) => [hero.corpse]),
    each("clone", (hero) => [hero.clone]),
    scene.sword && placed(scene.sword, { "data-piece": "sword" }, pieces.sword(isSecret)),
  ];
}

/** Whoever stands on a tile would hide what lies there, so that moves to a corner. */
function tuckAway(layer, standing) {
  const taken = new Map(standing.map((at) => [`translate(${centre(at)})`, 1]));
  for (const piece of [...layer.children].reverse()) {
    const place = piece.getAttribute("transform");
    const above = taken.get(place) ?? 0;
    if (above)
      piece.setAttribute(
        "transform",
        `${place} rotate(${above * 60}) translate(-3 9) rotate(${above * -60}) scale(.6)`,
      );
    taken.set(place, above + 1);
  }
}

/** The last move's blows, and each change of HP. */
function blows(scene, before, caption) {
  const figures = (of) => [
    ...of.heroes.map((hero) => ({ ...hero, id: hero.seat, at: hero.at ?? hero.corpse })),
    ...of.lairs.map((each) => ({ ...each, id: each.monster })),
  ];
  const [now, then] = [figures(scene), figures(before)];
  const from = now[caption.seat]?.at;
  return now.map(({ id, at, hp }, index) => {
    const change = then[index].at ? hp - then[index].hp : 0;
    return [
      from && at && caption.hits.includes(id) && line([from, at], "blow"),
      at &&
        change !== 0 &&
        placed(
          at,
          {},
          svg("text", { class: change < 0 ? "harm" : "gain", y: -9.5 }, change < 0 ? `−${-change}` : `+${change}`),
        ),
    ];
  });
}

function figure(seat) {
  const element = svg("g", { class: "figure", "data-seat": seat });
  const draw = whenChanged(({ hero, acts, armed }) =>
    fill(
      element,
      acts && svg("circle", { class: "halo", r: 11.5 }),
      pieces.hero(hero),
      pieces.bar(hero.hp, hero.max_hp, 8),
      armed && svg("g", { transform: "translate(8 2) scale(.6)", "data-piece": "sword" }, pieces.sword(false)),
    ),
  );
  const show = (scene) => {
    const { at, hero_class, corruption, conditions, hp, max_hp } = scene.heroes[seat];
    element.style.display = at ? "" : "none";
    if (!at) return;
    element.style.translate = centre(at)
      .map((length) => `${length}px`)
      .join(" ");
    draw({
      hero: { seat, hero_class, corruption, conditions, hp, max_hp },
      acts: scene.turn === seat,
      armed: scene.sword_holder === seat,
    });
  };
  return { element, show };
}

export function makeBoard(timeline) {
  const box = viewBox(timeline.tiles);
  const [lairs, trail, lying, effects, targets] = Array.from({ length: 5 }, () => svg("g"));
  const figures = timeline.heroes.map((_, seat) => figure(seat));
  const showLairs = whenChanged((all) => fill(lairs, all.map(lair)));
  const layers = html(
    "div",
    { class: "layers" },
    svg("svg", { class: "ground", viewBox: box, role: "img", "aria-label": "The board" }, timeline.tiles.map(ground)),
    svg(
      "svg",
      { class: "pieces", viewBox: box, "aria-hidden": "true" },
      targets,
      lairs,
      trail,
      figures.map((each) => each.element),
      lying,
      effects,
    ),
  );
  const element = html("div", { class: "board" }, layers);

  function show(scene, before, caption, walked) {
    showLairs(scene.lairs);
    fill(trail, walked.length > 1 && line(walked, classes("trail", `seat${caption.seat}`)));
    tuckAway(fill(lying, litter(scene)), scene.heroes.map((hero) => hero.at).filter(Boolean));
    fill(effects, blows(scene, before, caption));
    for (const each of figures) each.show(scene);
    follow(scene.heroes[caption.isStep ? caption.seat : scene.turn]?.at);
  }

  /** When it is enlarged, keep the tile in the middle. */
  function follow(at) {
    if (!at || !element.classList.contains("zoomed")) return;
    const point = new DOMPoint(...centre(at)).matrixTransform(targets.getScreenCTM());
    const frame = element.getBoundingClientRect();
    element.scrollBy(point.x - frame.x - frame.width / 2, point.y - frame.y - frame.height / 2);
  }

  return { element, show, targets };
}
