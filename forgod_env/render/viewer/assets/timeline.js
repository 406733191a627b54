// Looks moments up in the data of `Timeline.data`. A scene has the fields that `scene.py` describes.

function valueAt([moments, values], moment) {
  let [low, high] = [0, moments.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (moments[middle] <= moment) low = middle;
    else high = middle - 1;
  }
  return values[low];
}

const valuesAt = (tracks, moment) =>
  Object.fromEntries(Object.entries(tracks).map(([name, track]) => [name, valueAt(track, moment)]));

export class Timeline {
  /** The seat whose knowledge is shown, or null for all that the data has. */
  seat = null;

  constructor(data) {
    Object.assign(this, data);
    this.tiles = data.tiles.map(([at, terrain, cost, owner]) => ({ at, terrain, cost, owner }));
    this.last = data.captions.length - 1;
    this.marks = data.captions.flatMap(([, , , marks], moment) => marks.map((kind) => ({ kind, moment })));
    this.rounds = data.table.round[0].map((moment, index) => ({ moment, round: data.table.round[1][index] }));
  }

  /** The last moment that may be told of while this one is shown. A seat did not know what was to come. */
  lastKnown(moment) {
    return this.seat === null ? this.last : moment;
  }

  scene(moment) {
    const table = valuesAt(this.table, moment);
    const heroes = this.heroes.map((tracks, seat) => ({ ...valuesAt(tracks, moment), seat }));
    if (this.seat !== null) {
      for (const hero of heroes) if (hero.seat !== this.seat) hero.hand = null;
      if (!table.sword_seen_by.includes(this.seat)) table.sword = null;
    }
    const lairs = this.monsters.flatMap(([monster, full_hp], index) => {
      const lair = this.tiles.find((tile) => tile.owner === monster);
      const { title } = this.entry(monster);
      return lair ? [{ monster, title, at: lair.at, hp: table.monster_hp[index], full_hp }] : [];
    });
    return { ...table, heroes, lairs };
  }

  caption(moment) {
    const [seat, move, text, marks, hits, secrets] = this.captions[moment];
    return {
      moment,
      seat,
      move,
      text: secrets.at(this.seat ?? -1) ?? text,
      marks,
      hits,
      isStep: move?.startsWith("step ") ?? false,
    };
  }

  /** The tiles of the unbroken walk that ends at this moment, from where it began. */
  trail(moment) {
    const { seat } = this.caption(moment);
    let start = moment;
    while (this.caption(start).isStep && this.caption(start).seat === seat) start -= 1;
    const length = start === moment ? 0 : moment - start + 1;
    return Array.from({ length }, (_, step) => valueAt(this.heroes[seat].at, start + step)).filter(Boolean);
  }

  /** The rulebook's name of a card or skill, and a reminder of what it does. */
  entry(word) {
    const [title, group, text] = this.glossary[word];
    return { title, group, text };
  }
}
