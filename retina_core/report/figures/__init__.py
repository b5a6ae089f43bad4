"""The study's figures, drawn from its stored tables and maps."""

from retina_core.study.jobs import StudyJob
from retina_core.study.plan import StudyPlan

METHOD_VERSION = 4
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
    "uncertainty_table",
)


def figures_job(plan: StudyPlan) -> StudyJob:
    """The job that draws every figure of a study. Planning asks this, so nothing heavy is imported here."""
    first_of_kind = {p.recipe.network.kind: p.recipe.network for p in reversed(plan.experiments.values())}
    names = [
        *VESSEL_FIGURES,
        *(ARTERY_VEIN_FIGURES if plan.artery_vein else ()),
        *(["training_curves"] if plan.trained_folds else []),
        *(f"network_{kind}" for kind in sorted(first_of_kind)),
    ]
    titles = {name: p.experiment.title for name, p in plan.experiments.items() if p.experiment.title}
    layout = plan.inventory.layout
    arguments = {
        "names": names,
        "networks": tuple(first_of_kind.values()),
        "titles": titles,
        "results": layout.results,
    }
    return StudyJob("figures", arguments, [layout.table("benchmarks")], layout.results / "figures")
