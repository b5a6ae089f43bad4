"""Photographs, the field of view, the working frame and map files."""

METHOD_VERSION = 3
"""Raise this when reading, the field of view or framing changes results: stored maps are keyed by it."""
