# Each village has one tile by the temple, which the lowest seat of its class takes. The rest are cut off.
board:
  map: |2
             x x ^ ^ ^ . . . . .
            x C . . f . . . 6 . .
           ^ . . . f . . ^ ^ ^ . .
          ^ f . . ^ . . . ^ ^ . . ~
         ^ . f ^ ^ . . n n s s . ~ M
        ~ ~ . ^ . . ^ n n s s ~ . ~ M
       ~ ~ . . . . ^ . . . . ~ ~ 1 ~ ~
      5 s ~ . . . . . . . . . ~ . . ~ ~
     s s s . . . . . . . . . . . . . ~ ^
    ~ ~ ~ s ~ ~ . . W T M . . . . . ~ ^ ^
     ~ ~ s s ~ ~ . . . R . . ^ . . . ^ ^
      ~ ~ s s . . . . . . . n . . . . .
       W ~ 2 s . . . . . ^ ^ . . . . 3
        W ~ ~ . . . . . ^ . . . . . .
         ~ ~ . n ^ n n ^ . . . . ^ .
          ~ ~ n . . . . . . f f ^ ^
           ~ ~ n n n n n n f . . ^
            R ^ n 4 n n n n . 7 x
             R ^ ^ n ^ ^ ^ ^ x x
