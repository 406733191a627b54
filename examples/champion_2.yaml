# The settings of `champion_2`, which suit a long run. docs/champion.md has the command.
seed: 2
teachers: [guardian, rusher, slayer, sniper]
imitation_steps: 1500000
random_rules: 0.5
other_tables: 0.2
bans: 0.08
goals: 0.2
alone: 0.25
mirror: 0.9
past: 0.4
snapshot_steps: 10000000
exploiter_steps: 0
cooling_steps: 25000000
