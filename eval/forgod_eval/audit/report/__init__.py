"""An audit's `Document` in words and pictures, for a designer who is no statistician."""
