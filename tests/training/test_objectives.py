import math

import pytest
import torch

from retina_core.config.recipe import Bayesian, Focal, Screening, Stage
from retina_core.training.muon import _orthogonalise
from retina_core.training.objectives import _vessel_loss, bayesian_loss, focal_loss
from retina_core.training.patches import Batch
from retina_core.training.rates import epoch_rate, step_factor


def logit(*probabilities):
    return torch.tensor(probabilities).logit()


def pixels(*values):
    return torch.tensor(values, dtype=torch.float32).view(1, -1, 1, 1)


def one_pixel(*, vessel, artery, vein):
    known = {"vessel": pixels(1), "artery_vein": pixels(1)}
    labels = (pixels(vessel), pixels(artery, vein), pixels(max(artery, vein)))
    return Batch(pixels(0, 0, 0), pixels(1), *labels, None, None, None, known)


def test_focal_loss_is_equation_2():
    loss = focal_loss(logit(0.8, 0.8), torch.tensor([1.0, 0.0]), Focal(alpha=0.6))
    assert loss.tolist() == pytest.approx([0.0053554, 0.4120161], abs=1e-6)


@pytest.mark.parametrize(("vessel", "expected"), [(1, 1.5 * 0.2231436), (0, 1.6094379)])
def test_vessel_weight_multiplies_the_loss_of_vessel_pixels_alone(vessel, expected):
    batch, objective = one_pixel(vessel=vessel, artery=0, vein=0), Screening(dice=0, vessel_weight=1.5)
    assert _vessel_loss(pixels(0.8).logit(), batch, objective).item() == pytest.approx(expected, abs=1e-5)


def test_focal_loss_without_focus_or_weight_is_cross_entropy():
    loss = focal_loss(logit(0.8, 0.8), torch.tensor([1.0, 0.0]), Focal(gamma=0, alpha=None))
    assert loss.tolist() == pytest.approx([-math.log(0.8), -math.log(0.2)])


@pytest.mark.parametrize(
    ("labels", "strategy", "likelihood"),
    [
        ({"vessel": 1, "artery": 1, "vein": 0}, "exclude", 0.6 * 0.7 * 0.72),
        ({"vessel": 1, "artery": 1, "vein": 1}, "exclude", 0.6 * 0.3 * 0.72),
        ({"vessel": 0, "artery": 0, "vein": 0}, "exclude", 0.4 * 0.7 * 0.28),
        ({"vessel": 1, "artery": 0, "vein": 0}, "exclude", 0.72),
        ({"vessel": 1, "artery": 0, "vein": 0}, "include", 0.6 * 0.3 * 0.72),
    ],
)
def test_bayesian_loss_is_equation_5(labels, strategy, likelihood):
    loss = bayesian_loss(
        logit(0.6, 0.3).view(1, 1, 2, 1, 1), one_pixel(**labels), Bayesian(uncertain=strategy)
    )
    assert loss.item() == pytest.approx(-math.log(likelihood), rel=1e-4)


def test_bayesian_loss_averages_losses_not_probabilities():
    batch = one_pixel(vessel=0, artery=0, vein=0)
    loss = bayesian_loss(logit(0.5, 0.5, 0.9, 0.9).view(2, 1, 2, 1, 1), batch, Bayesian())
    assert loss.item() == pytest.approx(-2 * (math.log(0.5) + math.log(0.1)), rel=1e-4)


def test_bayesian_loss_is_finite_when_confidently_wrong():
    batch = one_pixel(vessel=1, artery=1, vein=0)
    assert bayesian_loss(torch.full((1, 1, 2, 1, 1), -200.0), batch, Bayesian()).item() == pytest.approx(
        399.3, abs=0.1
    )


def stage(rule, epochs=300):
    return Stage(epochs=epochs, steps_per_epoch=10, batch=1, patch_px=8, learning_rate=1, rule=rule)


def test_the_first_papers_final_schedule():
    rates = [epoch_rate(stage("araujo_final", 30), [0] * done, []) for done in (8, 9, 19, 20, 30)]
    assert rates == [1, 0.75, 0.75**11, 0.75**11 / 2, None]


def test_the_first_papers_tuning_halves_and_then_stops():
    rates = [epoch_rate(stage("araujo_tuning"), [0] * (n + 1), [1] + [0.99995] * n) for n in (9, 10, 29, 30)]
    assert rates == [1, 0.5, 0.25, None]


def test_the_second_papers_plateau_rule_watches_the_training_loss():
    assert epoch_rate(stage("garifullin"), [1] + [0.996] * 10, []) == pytest.approx(0.1)
    assert epoch_rate(stage("garifullin"), [1] + [0.99] * 10, []) == 1


def test_cosine_warms_up_and_ends_near_zero():
    factors = [step_factor(stage("cosine", 100), step) for step in (0, 30, 500, 999)]
    assert factors == pytest.approx([0.017, 1, 0.5, 0], abs=0.005)


def test_muon_evens_out_singular_values():
    torch.manual_seed(0)
    matrices = torch.randn(2, 8, 40) * torch.logspace(0, 1.5, 8)[:, None]
    values = torch.linalg.svdvals(_orthogonalise(matrices, torch.float32))
    assert values.min() > 0.6 and values.max() < 1.25
