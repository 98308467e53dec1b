"""What rules are written with: the Table, dice, checks and their odds, hooks."""
