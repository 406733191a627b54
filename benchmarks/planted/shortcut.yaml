# The castle stands beside the villages.
board:
  map: |2
             x x ^ ^ ^ . . . . .
            x . . . f . . . 6 . .
           ^ . . . f . . ^ ^ ^ . .
          ^ f . . ^ . . . ^ ^ . . ~
         ^ . f ^ ^ . . n n s s . . ~
        ~ ~ . ^ . . ^ n n s s ~ . ~ ~
       ~ ~ . . . . ^ . . . . ~ ~ 1 ~ ~
      5 s ~ . . . . . C . . . ~ . . ~ ~
     s s s . . . . W W M M . . . . . ~ ^
    ~ ~ ~ s ~ ~ . . W T M . . . . . ~ ^ ^
     ~ ~ s s ~ ~ . . R R . . ^ . . . ^ ^
      ~ ~ s s . . . . R . . n . . . . .
       ~ ~ 2 s . . . . . ^ ^ . . . . 3
        ~ ~ ~ . . . . . ^ . . . . . .
         ~ ~ . n ^ n n ^ . . . . ^ .
          ~ ~ n . . . . . . f f ^ ^
           ~ n n n n n n n f . . ^
            ^ ^ n 4 n n n n . 7 x
             ^ ^ ^ n ^ ^ ^ ^ x x
