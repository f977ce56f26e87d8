"""Harvest Derby."""
