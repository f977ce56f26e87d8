"""Synthesizes every sound and tune: `cd assets/tools && python3 -m audio [NAME...]`.

A game is a package in `games/` with two modules: `sounds`, whose `SOUNDS` maps names to
`master.Sound`, and `music`, whose `SONGS` maps names to `song.Song`. `notation` describes how
tunes are written. Needs numpy, and `oggenc` from vorbis-tools.
"""
