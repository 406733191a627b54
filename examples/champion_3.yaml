# The settings of `champion_3`, for `--from-scratch`. docs/champion.md has the command.
seed: 3
fade_steps: 15000000
entropy_weight: 0.012
random_rules: 0.5
other_tables: 0.2
bans: 0.08
goals: 0.2
alone: 0.1
mirror: 0.9
snapshot_steps: 10000000
exploiter_steps: 0
cooling_steps: 25000000
