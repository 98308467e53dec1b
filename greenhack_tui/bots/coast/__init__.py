"""How a bot plays a campaign's coast. `voyager` makes its choices, with the help of the rest."""
