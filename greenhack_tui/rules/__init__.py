"""The printed game, a module or package for each chapter."""
