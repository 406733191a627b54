"""What Python calls of the compiled code."""
