# The settings that made `champion`. docs/champion.md has the command. They suit a run of an hour or more.
imitation_steps: 1500000
rollout: 128
entropy_weight: 0.015
past: 0.1
snapshot_steps: 4000000
exploiter_every: 25000000
exploiter_steps: 1500000
bfloat16: true
