# A hero who stands on the temple or the castle shuts it.
board: {swap_on_landmarks: false}
