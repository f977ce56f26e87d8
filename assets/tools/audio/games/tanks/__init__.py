"""Hull Down."""
