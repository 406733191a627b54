"""An audit's `Document` in words and pictures, for a designer who is no statistician."""

from forgod_eval.audit.report.page import render
from forgod_eval.audit.report.terminal import summary

__all__ = ["render", "summary"]
