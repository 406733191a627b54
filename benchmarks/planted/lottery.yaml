# One hero is dealt the only card that matters, and the castle is next door.
extends: shortcut.yaml
cards:
  slay_demon_king: {copies: 1, needs_faith: 0}
  draw_sword: {copies: 3}
  prayer: {copies: 0}
  circle_offering: {copies: 0}
  triangle_offering: {copies: 0}
  square_offering: {copies: 0}
  attack_balrog: {copies: 0}
  slay_balrog: {copies: 0}
  angels_protection: {copies: 0}
  gods_victory: {copies: 0}
  circle_tribute: {copies: 0}
  triangle_tribute: {copies: 0}
  square_tribute: {copies: 0}
  first_strike: {copies: 0}
  growth: {copies: 0}
  village_raid: {copies: 0}
  betrayal: {copies: 0}
  temptation: {copies: 0}
  proof_of_corruption: {copies: 0}
