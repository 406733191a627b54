start: champion
goal: revive_chain
teacher_weight: 0
