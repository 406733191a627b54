# The peal hardly hurts.
extends: bellfounder
entities: {adds: {bell: {fail: {damage: 50}}}}
