# A revive sets off nothing, and three can pop a waterspout at leisure.
extends: ebb_and_flood
revive: {reaction: false}
burst: {majors: {upwelling: {every: 600}, sluice: {every: 600}}}
