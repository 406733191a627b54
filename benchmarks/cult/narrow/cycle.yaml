# The cycle is nearly free, and sermons give no zeal.
extends: ../planted/profitable_cycle.yaml
deeds: {sermon: {effects: [{add: {faith: 6}}]}}
