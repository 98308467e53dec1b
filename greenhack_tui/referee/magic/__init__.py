"""The referee's part in spells and brews."""
