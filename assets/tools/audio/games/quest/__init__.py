"""Emberwick."""
