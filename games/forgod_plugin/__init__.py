"""For God's part of matches, training, the audit, comparing and tuning."""
