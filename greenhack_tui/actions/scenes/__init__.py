"""The offers of scenes and features."""
