"""Measures from predicted maps against measures from reference labels."""
