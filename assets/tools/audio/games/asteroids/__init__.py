"""Driftrock: deep space. Driving and moody, around D minor."""
