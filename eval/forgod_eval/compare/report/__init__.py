"""A `Comparison` in words and pictures, for a designer who asks whether a change worked."""

from forgod_eval.compare.report.page import render
from forgod_eval.compare.report.terminal import summary

__all__ = ["render", "summary"]
