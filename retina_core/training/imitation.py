"""Distillation (Hinton et al. 2015): a student learns the teacher's outputs on the very patches it sees."""

import torch
from torch import Tensor
from torch.nn import functional

from retina_core.networks.base import Outputs
from retina_core.networks.one_pass import OnePass
from retina_core.training.patches import Batch

WEIGHTS = {"vessel": 1.0, "logits": 0.15, "draft": 0.02, "landmarks": 1.0, "visible": 0.1, "fundus": 0.01}
OF_VESSELS = ("logits", "draft")
"""These are given that a pixel is a vessel, so they count where the teacher finds one."""
SPREAD_WEIGHT = 0.01


def imitate(student: OnePass, teacher: OnePass, batch: Batch) -> Tensor:
    with torch.no_grad():
        taught = teacher.decode(teacher.encode(batch.rgb, batch.fov))
    return imitation_loss(student.decode(student.encode(batch.rgb, batch.fov)), taught, batch)


def imitation_loss(found: Outputs, taught: Outputs, batch: Batch) -> Tensor:
    """The divergence of each output from the teacher's, within the field of view."""

    def mean(loss: Tensor, weight: Tensor) -> Tensor:
        weight = functional.avg_pool2d(weight, weight.shape[-1] // loss.shape[-1])
        return (loss.mean(1, keepdim=True) * weight).sum() / (weight.sum() + 1)

    vessel = taught["vessel"].sigmoid() * batch.fov
    loss = SPREAD_WEIGHT * mean((found["spread"] - taught["spread"]) ** 2, vessel)
    for name in (name for name in WEIGHTS if name in found and name in taught):
        divergence = _divergence(found[name], taught[name])
        loss = loss + WEIGHTS[name] * mean(divergence, vessel if name in OF_VESSELS else batch.fov)
    return loss


def _divergence(found: Tensor, taught: Tensor) -> Tensor:
    """Kullback–Leibler, between the probabilities of these logits."""
    return functional.softplus(found) - functional.softplus(taught) - taught.sigmoid() * (found - taught)
