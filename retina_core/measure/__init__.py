"""Measurements of the vessels: arrays in, numbers out."""
