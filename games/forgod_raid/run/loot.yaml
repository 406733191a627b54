# What a run can give. Each entry adds to a player's gear, and an item has a price in gold.
items:
  whetstone: {price: 40, damage: 0.04}
  war_horn: {price: 90, damage: 0.09}
  bandages: {price: 40, healing: 0.07}
  censer: {price: 90, healing: 0.13, energy: 0.2}
  padded_coat: {price: 40, health: 0.06}
  iron_plate: {price: 90, health: 0.13}
  light_boots: {price: 40, speed: 0.05}
  waterskin: {price: 50, energy: 0.4}
  campaign_kit: {price: 60, damage: 0.04, healing: 0.04, health: 0.03}
  long_haft: {price: 50, damage: 0.02, strike_reach: 0.5}
  bodkin: {price: 50, damage: 0.02, shot_pierces: 1}
  leech_blade: {price: 70, damage: 0.02, strike_leech: 0.04}
  smelling_salts: {price: 40, revive_seconds: 1.5, health: 0.01}
  spiked_shield: {price: 50, block_energy: 6, health: 0.03}
passives:
  might: {damage: 0.08}
  mercy: {healing: 0.11}
  vigour: {health: 0.1}
  focus: {energy: 0.5}
  fleetness: {speed: 0.07}
upgrades:
  wide_burst: {burst_radius: 1, damage: 0.04}
  quick_burst: {burst_cooldown: 3, damage: 0.02}
  long_rally: {rally_seconds: 6, healing: 0.04}
  wide_heal: {heal_radius: 1.5, healing: 0.04}
  soothing_cleanse: {cleanse_heal: 300, healing: 0.03}
  second_wind: {revive_health: 0.3, health: 0.03}
  bulwark: {taunt_shield: 200, health: 0.03}
  tumbler: {dodge_cooldown: 0.5, damage: 0.03}
  shake_off: {dodge_cleanses: 1, damage: 0.03}
