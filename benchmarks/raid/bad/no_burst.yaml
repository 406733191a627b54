# There is time to wear a bell down.
extends: bellfounder
entities: {adds: {bell: {fuse: 18}}}
