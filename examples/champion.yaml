# The settings that the champions share. docs/champion.md has the commands. They suit a run of hours.
random_rules: 0.5
other_tables: 0.2
bans: 0.08
goals: 0.2
alone: 0.3
mirror: 0.9
past: 0.3
snapshot_steps: 20000000
exploiter_steps: 0
games: 256
cooling_steps: 40000000
