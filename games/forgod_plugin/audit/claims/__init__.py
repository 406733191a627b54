"""For God's claims."""
