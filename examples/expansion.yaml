# Four new cards, an eighth monster, and another effect for the Troll. docs/content.md has every key.
cards:
  pilgrimage: {side: angel, visits: [warrior_village, rogue_village, mage_village], faith: 2}
  ambush: {side: demon, when: hit_hero, other_at: swamp, demon: 2, draw: 1}
  martyrdom: {side: angel, when: killed, hero_is: holy, other_is: corrupt, faith: 3}
  bounty: {side: angel, when: kill_hero, other_is: corrupt, faith: 3}

monsters:
  dragon:
    at: [3, 5]
    hp: 45
    dice: [2, 4, 6]
    offerings: {circle: 2, triangle: 2, square: 2}
    revives_at: 14
    abilities:
      attack_all: {when: always}
      heal: {when: alone, amount: 10}
  troll:
    abilities:
      spare_corrupt: removed
      bind: {when: always}
