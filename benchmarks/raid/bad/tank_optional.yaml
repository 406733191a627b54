# Anyone survives the hammer.
extends: bellfounder
burst: {majors: {hammer: {damage: 900}}}
