# The Bellfounder with every damage doubled.
extends: bellfounder
sustain:
  passive: {swing: {damage: 180}, hum: {damage: 200}, fever: {debuff: {dot: 80}}}
  movement: {slag: {damage: 400}}
burst:
  majors: {hammer: {damage: 4000}, mould: {fail: {damage: 1200}}, crack: {damage: 1400}}
revive: {reaction: {damage: 2400}}
entities: {adds: {bell: {fail: {damage: 3000}}}}
