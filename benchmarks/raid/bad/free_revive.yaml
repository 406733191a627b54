# A revive sets off nothing, and little else happens while it is cast.
extends: bellfounder
revive: {reaction: false}
sustain: {movement: {slag: {every: 60}}, passive: {swing: {damage: 40}}}
burst: {majors: {mould: {every: 300}, crack: {every: 120}}}
entities: {adds: {bell: {fail: {damage: 200}}}}
