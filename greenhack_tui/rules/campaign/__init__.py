"""The Travel chapter: land, sea, and naval combat."""
