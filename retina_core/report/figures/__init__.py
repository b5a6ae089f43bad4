"""The study's figures, drawn from its stored tables and maps."""

from collections.abc import Collection

METHOD_VERSION = 2
"""Raise this when a figure changes, so that finished runs draw them again."""

VESSEL_FIGURES = ("vessel_comparison", "best_and_worst", "roc_curves")
ARTERY_VEIN_FIGURES = (
    "artery_vein_tables",
    "artery_vein_comparison",
    "artery_vein_labels",
    "preprocessing",
    "artery_vein_predictions",
    "uncertainty_by_image",
    "uncertainty_by_experiment",
)


def figure_names(network_kinds: Collection[str], *, trained: bool, artery_vein: bool) -> list[str]:
    """The figures that a study has. Planning asks this, so nothing heavy is imported here."""
    return [
        *VESSEL_FIGURES,
        *(ARTERY_VEIN_FIGURES if artery_vein else ()),
        *(["training_curves"] if trained else []),
        *(f"network_{kind}" for kind in sorted(network_kinds)),
    ]
