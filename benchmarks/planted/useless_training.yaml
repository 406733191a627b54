# Training costs more essence than anyone gains.
training: {cost_per_level: 99}
