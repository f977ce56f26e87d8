"""Last Light: a music box in an empty house."""
