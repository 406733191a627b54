# Whatever is cruel gains nothing.
deeds:
  overwork: {effects: [{add: {age: 3}}]}
rituals:
  sacrifice: {effects: [{kill: 1}]}
  last_rite: {effects: [{kill: 1}]}
doctrines:
  toil: {effects: [{boost: {faith: 10}}]}
  cull: {effects: []}
rooms:
  debtor: {options: {rob: {effects: []}}}
