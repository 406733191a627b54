# Upgrades are bought with a little gold, so the sermon's zeal buys nothing.
upgrades:
  edge: {cost: {zeal: 0, gold: 8}}
  hide: {cost: {zeal: 0, gold: 8}}
  fang: {cost: {zeal: 0, gold: 8}}
  heft: {cost: {zeal: 0, gold: 8}}
  sinew: {cost: {zeal: 0, gold: 8}}
  marrow: {cost: {zeal: 0, gold: 8}}
  fury: {cost: {zeal: 0, gold: 8}}
  ruin: {cost: {zeal: 0, gold: 8}}
  vigour: {cost: {zeal: 0, gold: 8}}
  bulwark: {cost: {zeal: 0, gold: 8}}
  wrath: {cost: {zeal: 0, gold: 8}}
  undying: {cost: {zeal: 0, gold: 8}}
