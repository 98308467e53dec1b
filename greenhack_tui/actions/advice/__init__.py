"""Which offers are best. It uses only what the party knows."""
