"""Offers to do with hands, packs and gear."""
