# A champion for the cult: forgod train --env cult --config examples/cult_champion.yaml --device cuda --minutes 9 --out DIR
widths: [384, 256, 256]
games: 2048
rollout: 131072
minibatches: 16
imitation_steps: 12000000
cooling_steps: 20000000
learning_rate: 0.004
ppo_rate: 0.3
entropy_weight: 0.004
teacher_weight: 0.02
