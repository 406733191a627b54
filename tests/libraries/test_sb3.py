def test_the_example_learns_the_race_with_legal_moves(check_training):
    check_training("sb3_ppo.py")
