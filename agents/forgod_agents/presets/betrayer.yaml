# Makes friends with gifts, then turns on them, for the demon ending.
extends: rusher
offering: 1
first_blood: 0
betray_round: 8
treachery: 10
friendship: 8
cards: {betrayal: 3}
