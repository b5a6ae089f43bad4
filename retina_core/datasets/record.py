"""Where one labelled photograph and its labels lie."""

from dataclasses import dataclass

from retina_core.config.study import Split
from retina_core.datasets.source import Source
from retina_core.imaging.maps import Disc


@dataclass(frozen=True)
class Record:
    """A label that is None is unknown."""

    dataset: str
    image_id: str
    subject: str
    """Photographs of one person share it."""
    split: Split | None
    """The shipped model's split on public data; the sheet's on a user's own, if it has one."""
    photograph: Source
    vessel: Source | None = None
    artery_vein: Source | None = None
    """In RITE colours."""
    fov: Source | None = None
    disc: Disc | None = None
    fovea: tuple[float, float] | None = None

    @property
    def sources(self) -> list[Source]:
        return [source for source in (self.photograph, self.vessel, self.artery_vein, self.fov) if source]
