"""Loads the installed content, and checks players' packs and adventures: start at `checking.check_and_load`."""
