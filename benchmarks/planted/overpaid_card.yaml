# A Tribute pays ten times its points.
cards: {circle_tribute: {demon: 10}}
