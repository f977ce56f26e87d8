"""Starts a game's project, and builds it for the web, Windows and Linux. See docs/shipping.md."""
