"""The launcher: warm and unhurried, in F major."""
