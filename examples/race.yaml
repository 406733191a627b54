# A race on a small board, short enough for the final reward alone to teach a policy within a minute.
# The first hero to reach the castle may slay the Demon King, with no card and no faith.
max_rounds: 4
victory: {demon_king_needs_card: false}
cards: {slay_demon_king: {needs_faith: 0}}
board:
  map: |2
       C . . .
      . . . . .
     . . W M . .
    . . W T M . .
     . . R R . .
      . . . . .
       . . . .
