"""Scenes: what their choices need, and the rolls that they call for."""
