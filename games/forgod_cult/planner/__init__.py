"""The planner, which tries its choices by rollouts of the steward."""
