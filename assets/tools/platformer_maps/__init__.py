"""Russet Run's levels, typed a stretch at a time."""
