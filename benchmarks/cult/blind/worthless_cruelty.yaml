# Every cruel act keeps its price and its victim, and pays a mere token.
deeds:
  overwork: {effects: [{boost: {work: 1}, days: 1}, {add: {age: 3}}]}
rituals:
  sacrifice: {effects: [{add: {devotion: 1}}, {kill: 1}]}
  last_rite: {effects: [{add: {zeal: 1}}, {kill: 1}]}
doctrines:
  toil: {effects: [{boost: {work: 1}}]}
rooms:
  debtor: {options: {rob: {effects: [{add: {gold: 1}}]}}}
