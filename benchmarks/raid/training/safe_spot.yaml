start: champion
goal: safe_spot
teacher_weight: 0
