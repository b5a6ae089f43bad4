"""Photographs, the field of view, the working frame and map files."""
