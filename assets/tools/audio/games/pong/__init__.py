"""Volley: a rooftop arena at night. Bright, bouncy and sporty, around D major."""
