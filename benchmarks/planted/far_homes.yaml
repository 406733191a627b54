# Each village has one tile by the temple, which the lowest seat of its class takes. The rest are far off.
board:
  map: |2
             x x ^ ^ ^ . . M M M
            x C . . f . . . 6 . .
           ^ . . . f . . ^ ^ ^ . .
          ^ f . . ^ . . . ^ ^ . . ~
         ^ . f ^ ^ . . n n s s . . ~
        ~ ~ . ^ . . ^ n n s s ~ . ~ ~
       ~ ~ . . . . ^ . . . . ~ ~ 1 ~ ~
      5 s ~ . . . . . . . . . ~ . . ~ ~
     s s s . . . . . . . . . . . . . ~ ^
    W W ~ s ~ ~ . . W T M . . . . . ~ ^ ^
     W ~ s s ~ ~ . . . R . . ^ . . . ^ ^
      ~ ~ s s . . . . . . . n . . . . .
       ~ ~ 2 s . . . . . ^ ^ . . . . 3
        ~ ~ ~ . . . . . ^ . . . . . .
         ~ ~ . n ^ n n ^ . . . . ^ .
          ~ ~ n . . . . . . f f ^ ^
           ~ n n n n n n n f . . ^
            R ^ n 4 n n n n . 7 x
             R R ^ n ^ ^ ^ ^ x x
