"""A small pixel-art toolkit on numpy arrays.

Shapes are masks, light and noise are fields, and a ramp turns a field into a picture with few
colours. Pixel (x, y) covers x..x+1, so its centre is at x + 0.5; y grows downward.
"""
