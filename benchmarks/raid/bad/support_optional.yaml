# There is next to nothing to heal.
extends: bellfounder
sustain: {passive: {swing: {damage: 1}, hum: {damage: 1}, fever: {debuff: {dot: 0}}}}
burst: {majors: {hammer: {pierce: false}}}
