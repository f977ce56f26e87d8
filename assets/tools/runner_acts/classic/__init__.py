"""The acts of Classic. The second edition takes some of their sections."""
