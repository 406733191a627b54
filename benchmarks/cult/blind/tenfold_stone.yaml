# The cheapest tech multiplies all stone that is found by ten.
techs:
  carpentry: {effects: [{boost: {stone: 900}}]}
