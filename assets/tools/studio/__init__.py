"""A film studio in software: modelled people, posed and filmed against a coloured wall.

The bundled fighters are made from this footage by the same code as a user's.
"""
