"""Matches, their statistics, and the audit."""
