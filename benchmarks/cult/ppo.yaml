# PPO with no teacher, paid for the game's value, and a little for achievements.
games: 1024
rollout: 65536
minibatches: 16
imitation_steps: 0
cooling_steps: 20000000
ppo_rate: 0.5
entropy_weight: 0.015
teacher_weight: 0
achievement_reward: 0.05
