"""Carries out the effects of spells, brews and mishaps."""
