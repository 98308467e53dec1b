"""The game master of a campaign: its coast, days, towns, creditor, and battles at sea."""
