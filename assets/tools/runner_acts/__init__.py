"""The courses of Tumblescale, and the collision images of their pieces."""
