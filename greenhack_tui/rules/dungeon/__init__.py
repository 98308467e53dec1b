"""The Beneath the Earth chapter."""
