"""For God's sections of the audit's report."""
