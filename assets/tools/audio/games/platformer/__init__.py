"""Russet Run: a bright little band, in G."""
