"""The state of an unfinished training run, and its loss history."""

import csv
import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from retina_core.files import atomic_path


@dataclass(frozen=True)
class Epoch:
    stage: int
    epoch: int
    step: int
    learning_rate: float
    loss: float
    validation_loss: float | None
    seconds: float


@dataclass(frozen=True)
class Checkpoint:
    history: list[Epoch] = field(default_factory=list)
    network: dict[str, Tensor] = field(default_factory=dict)
    optimizer: dict[int, dict[str, Tensor]] = field(default_factory=dict)
    """The state of the optimiser of the last stage in `history`."""

    def save(self, path: Path) -> None:
        tensors = {f"network/{name}": tensor for name, tensor in self.network.items()}
        for index, state in self.optimizer.items():
            tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
        metadata = {"format_version": "1", "history": json.dumps([asdict(epoch) for epoch in self.history])}
        with atomic_path(path) as scratch:
            save_file(
                {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}, scratch, metadata
            )

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        with safe_open(path, framework="pt") as file:
            checkpoint = cls([Epoch(**epoch) for epoch in json.loads(file.metadata()["history"])])
            for key in file.keys():  # noqa: SIM118 (not a dict)
                owner, name = key.split("/")
                part = (
                    checkpoint.network
                    if owner == "network"
                    else checkpoint.optimizer.setdefault(int(owner), {})
                )
                part[name] = file.get_tensor(key).clone()
        return checkpoint


def write_history(path: Path, history: list[Epoch]) -> None:
    with atomic_path(path) as scratch, scratch.open("w", newline="") as file:
        writer = csv.DictWriter(file, [column.name for column in fields(Epoch)])
        writer.writeheader()
        writer.writerows(asdict(epoch) for epoch in history)
