"""The rules of spells and brews."""
