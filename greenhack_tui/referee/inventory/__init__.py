"""The referee's part in hands, packs and gear."""
