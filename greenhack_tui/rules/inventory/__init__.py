"""The rules of hands, packs and gear."""
