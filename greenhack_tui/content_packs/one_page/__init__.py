"""The parts of the One Page Dungeon importer. `one_page_import` puts them together."""
