"""Frozen state, steps, content types, dice expressions and grid geometry."""
