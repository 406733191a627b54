# After cult_champion.yaml, the champion practises the audit's restrictions. Set `start` to that run's folder.
start: champion
restrictions: 0.8
games: 4096
rollout: 262144
minibatches: 32
cooling_steps: 40000000
learning_rate: 0.002
ppo_rate: 0.3
entropy_weight: 0.003
teacher_weight: 0
