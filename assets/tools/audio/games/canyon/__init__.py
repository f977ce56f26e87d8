"""Swiftgorge."""
