"""From findings to what a designer acts on: a few problems, what may mend each, and a status for all content."""
