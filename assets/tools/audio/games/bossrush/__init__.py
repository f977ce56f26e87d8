"""Nine Lives: a cartoon chase through a haunted house, in D minor."""
