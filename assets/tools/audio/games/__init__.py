"""A package per game, named as its folder in `assets/`."""
