"""Drizzle, the example game."""
