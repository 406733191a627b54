# No upgrade costs zeal.
upgrades:
  edge: {cost: {zeal: 0}}
  hide: {cost: {zeal: 0}}
  fang: {cost: {zeal: 0}}
  heft: {cost: {zeal: 0}}
  sinew: {cost: {zeal: 0}}
  marrow: {cost: {zeal: 0}}
  fury: {cost: {zeal: 0}}
  ruin: {cost: {zeal: 0}}
  vigour: {cost: {zeal: 0}}
  bulwark: {cost: {zeal: 0}}
  wrath: {cost: {zeal: 0}}
  undying: {cost: {zeal: 0}}
