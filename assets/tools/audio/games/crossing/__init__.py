"""Lilyhop: wood, water and a porch band."""
