"""Samples, augmentation, objectives and the one training loop."""

METHOD_VERSION = 2
