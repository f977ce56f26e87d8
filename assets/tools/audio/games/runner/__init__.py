"""Tumblescale: a quick band with a busy bass."""
