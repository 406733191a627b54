"""The steward, a scripted player that prices what each action would do. It reads only what a player is shown."""
