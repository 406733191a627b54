# Growth pays six times its points.
cards: {growth: {demon: 12}}
