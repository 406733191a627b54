"""One compiled player for any boss. Start reading at `deciding.decide`."""
