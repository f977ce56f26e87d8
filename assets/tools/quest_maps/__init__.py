"""Lays out Emberwick's maps."""
