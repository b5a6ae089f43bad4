"""Labelled data sets: registry, verification, labels and folds."""

METHOD_VERSION = 1
