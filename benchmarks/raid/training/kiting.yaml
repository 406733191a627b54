start: champion
teacher_weight: 0
entropy_weight: 0.003
goal: kiting
