"""Samples, augmentation, objectives and the one training loop."""
