"""Vessel maps, artery/vein maps, uncertainty and measurements from retinal photographs."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from retina_core.analysis import Analysis, analyze

__all__ = ["Analysis", "analyze"]


def __getattr__(name: str) -> Any:
    # Imported on first use: the Snakefile and every step import this package, and must start quickly.
    if name in __all__:
        from retina_core import analysis

        return getattr(analysis, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
