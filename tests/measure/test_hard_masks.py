"""Masks drawn by OpenCV, and graders' labels."""

import numpy as np
import pytest

from retina_core.datasets.registry import load_dataset, read_example
from retina_core.imaging.frame import Frame
from retina_core.imaging.maps import Maps
from retina_core.measure.photograph import measure_maps
from tests.measure.drawing import arc, arc_length, draw, draw_with_opencv, koch, line, sine

# Limits at each of DRAWINGS. Those above 0.005 miss the aim (see docs/measurements.md), and must not worsen.
DRAWINGS = ((4, 0), (5, 12), (8, 33), (14, 70))
CURVES = {
    "third of a circle": (arc(250, 120), [0.005] * 4),
    "half circle": (arc(200, 180), [0.005] * 4),
    "waves": (sine(600, 60, 3), [0.005] * 4),
    "small half circle": (arc(100, 180), [0.012, 0.005, 0.005, 0.005]),
    "three quarters of a circle": (arc(200, 270), [0.04, 0.005, 0.006, 0.005]),
    "tight waves": (sine(400, 10, 8), [0.005, 0.005, 0.005, 0.015]),
}


@pytest.mark.parametrize("name", CURVES)
def test_arc_over_chord_of_opencv_lines(name):
    curve, limits = CURVES[name]
    for (thickness, angle), limit in zip(DRAWINGS, limits, strict=True):
        values = measure_maps(draw_with_opencv(curve, thickness, size=700, turn_deg=angle)).values
        expected = arc_length(curve) / abs(curve[-1] - curve[0])
        assert values["vessel_tortuosity"] == pytest.approx(expected, abs=limit)


@pytest.mark.parametrize(
    ("size", "length", "depth", "thickness"),
    [(1024, 729, 3, 3), (1024, 450, 4, 3), (1024, 900, 4, 7), (512, 450, 4, 3), (2048, 1458, 5, 5)],
)
def test_fractal_dimension_of_opencv_lines(size, length, depth, thickness):
    for angle in (0, 25):
        for generations, dimension in ((0, 1), (depth, np.log(4) / np.log(3))):
            maps = draw_with_opencv(koch(length, generations), thickness, size=size, turn_deg=angle)
            assert measure_maps(maps).values["fractal_dimension"] == pytest.approx(dimension, abs=0.05)


def test_a_lone_vessel_pools_to_its_own_tortuosity_density():
    found = measure_maps(draw([("artery", sine(500, 30, 3), 6)], turn_deg=37))
    own = found.segments["tortuosity_density"][0]
    assert found.values["artery_tortuosity_density_per_px"] == pytest.approx(own, rel=0.02)


@pytest.mark.parametrize("measure", ["tortuosity_density_per_px", "squared_curvature_per_px2"])
def test_one_hairpin_does_not_outweigh_the_vessels(measure):
    vessels = [("vein", sine(500, 12, 3) + 1j * y, 5) for y in (-200, -100, 0)]
    hairpin = np.concatenate([line(-90 - 40j, -50 - 9j), arc(9, 180) + 6, line(-50 + 9j, -90 + 40j)]) + 150j
    clean, spoilt = (
        measure_maps(draw(strokes, turn_deg=23)).values[f"vein_{measure}"]
        for strokes in (vessels, [*vessels, ("vein", hairpin, 5)])
    )
    assert spoilt == pytest.approx(clean, rel=0.25)


def test_quarter_turns_of_real_labels(data_dir):
    limits = {"tortuosity": 0.005, "curvature_per_px": 0.05, "tortuosity_density_per_px": 0.12}
    names = [f"{kind}_{measure}" for measure in limits for kind in ("artery", "vein")]
    changes = []
    for record in [record for record in load_dataset("rite", data_dir) if record.split != "test"][:8]:
        example, rows = read_example(record), []
        for quarters in range(4):
            labels = (example.vessel, example.artery, example.vein)
            layers = [np.ascontiguousarray(np.rot90(label, quarters), np.float32) for label in labels]
            shape = layers[0].shape
            values = measure_maps(Maps(Frame.whole(shape), np.ones(shape, bool), *layers)).values
            rows.append([values[name] for name in names])
        changes.append(np.ptp(rows, axis=0) / np.mean(rows, axis=0))
    medians = np.median(np.reshape(changes, (-1, len(limits), 2)), axis=(0, 2))
    assert (medians < list(limits.values())).all()
