"""Generates the collection's pixel art: `kit` is the toolkit, the rest is one package a game."""
