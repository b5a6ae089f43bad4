"""Labelled data sets: registry, verification, labels and folds."""
