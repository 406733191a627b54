widths: {pool: 4, trunk: [8], move: 4}
games: 8
rollout: 24
imitation_steps: 192
snapshot_steps: 192
kept: 1
exploiter_steps: 0
