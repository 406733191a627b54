# The second run of `champion_2`, with random cards and monsters. docs/champion.md has the command.
random_rules: 0.5
random_content: 0.3
other_tables: 0.2
bans: 0.08
goals: 0.2
alone: 0.25
mirror: 0.9
past: 0.4
snapshot_steps: 10000000
exploiter_steps: 0
cooling_steps: 25000000
start: champion_2
seed: 12
learning_rate: 0.0012
entropy_weight: 0.0025
