"""Thaw, the example for four players."""
