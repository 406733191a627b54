# The cult has all the room that it needs, and the other buildings do nothing, so building only wastes wood and time.
start: {beds: 24}
cooking: {cost: {wood: 4}}
jobs: {farm: {slots: 8}, pray: {slots: 8}, labour: {slots: 8}}
buildings:
  latrine: {effects: []}
  pulpit: {effects: []}
  belfry: {effects: []}
  kitchen: {effects: []}
  ossuary: {effects: []}
  forge: {effects: []}
