# A dodge escapes the hammer, and a missed mould hardly hurts.
extends: bellfounder
burst: {majors: {hammer: {pierce: false}, mould: {fail: {damage: 100}}}}
