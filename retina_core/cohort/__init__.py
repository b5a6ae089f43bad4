"""Users' photographs: listing, sheets, shards, each photograph's stored result, and the merged tables."""

METHOD_VERSION = 1
"""Raise this whenever a row's own values (status, landmarks, eye, uncertainty) would change."""
