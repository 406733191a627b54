# After cult_champion.yaml, the champion practises the audit's restrictions. Set `start` to that run's folder.
start: champion
restrictions: 0.8
games: 2048
rollout: 131072
minibatches: 16
cooling_steps: 40000000
learning_rate: 0.002
ppo_rate: 0.3
entropy_weight: 0.004
discount: 0.999
teacher_weight: 0
bfloat16: true
