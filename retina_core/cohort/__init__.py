"""Many photographs: listing, shards, workers, each photograph's stored result, and the merged tables."""

METHOD_VERSION = 4
"""Raise this whenever the same records would give other tables, so that they are merged again."""
