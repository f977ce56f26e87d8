"""Hither & Yon."""
