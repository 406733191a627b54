# The hammer is light and no longer follows, a missed mould hardly hurts, and a bell leaves time to react.
extends: bellfounder
burst: {majors: {hammer: {pierce: false, follow: false, damage: 600}, mould: {fail: {damage: 100}}}}
entities: {adds: {bell: {fuse: 10}}}
