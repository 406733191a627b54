"""The players that an audit finds for a ruleset, scripted and learned, and the loop that finds them."""
