"""Learning-rate rules. Each is a function of the losses so far, so a resumed run needs no more state."""

import math

from retina_core.config.recipe import Stage

WARM_UP_SHARE = 0.03


def epoch_rate(stage: Stage, losses: list[float], validation_losses: list[float]) -> float | None:
    """The rate for the epoch that follows these, or None when the stage is over."""
    epoch = len(losses) + 1
    if epoch > stage.epochs:
        return None
    match stage.rule:
        case "cosine":
            return stage.learning_rate
        case "araujo_final":
            # The paper's epochs 10 and 20 of 30, kept in proportion on a shorter schedule.
            done = epoch * 30 / stage.epochs
            return stage.learning_rate * 0.75 ** min(max(done - 9, 0), 11) * 0.5 ** max(done - 20, 0)
        case "araujo_tuning":
            drops, stale = _plateaus(validation_losses, gain=1e-4, patience=10)
            return None if stale >= 30 else stage.learning_rate * 0.5**drops
        case "garifullin":
            return stage.learning_rate * 0.1 ** _plateaus(losses, gain=0.005, patience=10)[0]


def step_factor(stage: Stage, step: int) -> float:
    """What multiplies the epoch's rate at this step of the stage."""
    if stage.rule != "cosine":
        return 1.0
    done = (step + 0.5) / (stage.epochs * stage.steps_per_epoch)
    return min(done / WARM_UP_SHARE, 1) * (1 + math.cos(math.pi * done)) / 2


def _plateaus(losses: list[float], *, gain: float, patience: int) -> tuple[int, int]:
    """How often `patience` epochs passed without that gain, and the epochs since the last gain."""
    best, drops, stale = math.inf, 0, 0
    for loss in losses:
        if loss < best - gain:
            best, stale = loss, 0
        else:
            stale += 1
            drops += stale % patience == 0
    return drops, stale
