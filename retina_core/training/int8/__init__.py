"""Turning a float32 OpenVINO graph into an int8 one that gives nearly the same maps."""
