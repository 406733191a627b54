start: champion
goal: kiting
teacher_weight: 0
