"""Fresh games for the claims, and the verdicts that those give."""
