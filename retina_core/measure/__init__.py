"""Measurements of the vessels: arrays in, numbers out."""

METHOD_VERSION = 4
"""Raise this whenever a measure's value changes, so that stored measurements are made again."""
