# The cult has all the room that it needs, and each building only draws the enemy's wrath.
start: {beds: 24}
jobs: {farm: {slots: 8}, pray: {slots: 8}, labour: {slots: 8}}
buildings:
  hut: {effects: [{boost: {harm: 3}}]}
  field: {effects: [{boost: {harm: 3}}]}
  shrine: {effects: [{boost: {harm: 3}}]}
  workshop: {effects: [{boost: {harm: 3}}]}
  latrine: {effects: [{boost: {harm: 3}}]}
  pulpit: {effects: [{boost: {harm: 3}}]}
  belfry: {effects: [{boost: {harm: 3}}]}
  kitchen: {effects: [{boost: {harm: 3}}]}
  ossuary: {effects: [{boost: {harm: 3}}]}
  forge: {effects: [{boost: {harm: 3}}]}
