"""For God's part of a tuning: its levers, and who plays its trials."""
