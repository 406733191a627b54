"""A `Tuning` in words and pictures, for a designer who asks what to change."""

from forgod_eval.tune.report.page import render
from forgod_eval.tune.report.terminal import summary

__all__ = ["render", "summary"]
