# Only the hammer is any good, and going home for another deal takes a tick.
clock: {going_home: 1}
weapons: {dagger: {damage: 3}, sword: {damage: 5}, axe: {damage: 7}, hammer: {damage: 50}}
