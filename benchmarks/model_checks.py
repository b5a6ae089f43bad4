"""Check that the shipped model's uncertainty and `quality` mean what they say.

    python benchmarks/model_checks.py DATA_DIR [degradation] [gradability] [sampling] [--split test]

degradation  quality and epistemic uncertainty as photographs are blurred, darkened, hazed and made noisy
gradability  how well quality separates the photographs that DATA_DIR/gradability.csv rejects
sampling     one pass against Monte-Carlo dropout, at pointing out wrongly classed pixels on RITE
"""

import argparse
import csv
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from sklearn.metrics import roc_auc_score

from retina_core.datasets.registry import load_dataset, read_example
from retina_core.imaging.frame import View
from retina_core.imaging.photograph import read_photograph
from retina_core.imaging.view import view_photograph
from retina_core.inference.predictor import Predictor
from retina_core.scoring.image import score_maps
from retina_core.scoring.summary import summarise

PHOTOGRAPHS_PER_CAMERA = 3
NOISE = np.random.default_rng(0).standard_normal((1216, 1216, 3), np.float32)
DEGRADATIONS: dict[str, tuple[Callable[[np.ndarray, float], np.ndarray], tuple[float, ...]]] = {
    "blur, σ in px": (lambda rgb, sigma: cv2.GaussianBlur(rgb, (0, 0), sigma), (1, 2, 4, 8)),
    "darkening, gain": (lambda rgb, gain: rgb * gain, (0.7, 0.4, 0.2, 0.1)),
    "haze, share": (lambda rgb, share: rgb * (1 - share) + 190 * share, (0.2, 0.4, 0.6, 0.8)),
    "noise, σ in levels": (
        lambda rgb, sigma: (rgb + sigma * NOISE[: len(rgb), : rgb.shape[1]]).clip(0, 255),
        (2, 4, 8, 16),
    ),
}


def framed(source: Path | bytes, predictor: Predictor) -> View:
    return view_photograph(read_photograph(source), predictor.working_size_px)


def degradation(data_dir: Path, split: str) -> None:
    predictor, views = Predictor(), []
    for name in ("drive", "chase", "hrf", "idrid"):
        records = [record for record in load_dataset(name, data_dir) if record.split == split]
        views += [framed(record.photograph.read(), predictor) for record in records[:PHOTOGRAPHS_PER_CAMERA]]

    def figures(view: View, rgb: np.ndarray) -> tuple[float, float]:
        maps = predictor.predict(
            View(view.frame, np.rint(rgb * view.fov[..., None]).astype(np.uint8), view.fov)
        )
        return maps.quality, maps.epistemic.sum() / maps.vessel.sum()

    clean = [figures(view, view.rgb) for view in views]
    print(f"{len(views)} photographs; clean quality {np.array(clean)[:, 0].round(2)}")
    for name, (degrade, amounts) in DEGRADATIONS.items():
        values = np.array(
            [clean, *([figures(v, degrade(v.rgb, amount)) for v in views] for amount in amounts)]
        )
        quality, epistemic = values[..., 0], values[..., 1] / values[0, :, 1]
        print(f"{name} {amounts}")
        falling = (np.diff(quality, axis=0) < 0).mean()
        print(f"  quality {quality.mean(1).round(2)}, falls in {falling:.0%} of steps")
        print(f"  epistemic per vessel pixel, against clean {np.median(epistemic, 1).round(2)}")


def gradability(data_dir: Path, split: str) -> None:
    predictor = Predictor()
    with (data_dir / "gradability.csv").open() as file:
        rows = list(csv.DictReader(file))
    found = [predictor.predict(framed(data_dir / row["path"], predictor)) for row in rows]
    for row, maps in zip(rows, found, strict=True):
        print(f"{row['path']} {row['grade']} {maps.quality:.2f} {maps.ungradable or ''}")
    print(f"AUC {roc_auc_score([row['grade'] != 'reject' for row in rows], [m.quality for m in found]):.3f}")


def sampling(data_dir: Path, split: str) -> None:
    records = [record for record in load_dataset("rite", data_dir) if record.split == split]
    for mc_samples in (0, 100):
        predictor = Predictor(mc_samples=mc_samples)
        maps = (predictor.predict(framed(record.photograph.read(), predictor)) for record in records)
        figures = summarise(list(map(score_maps, maps, map(read_example, records))))["vessel"]
        print(
            mc_samples,
            "passes:",
            {name: figures[name] for name in ("uncertainty_auroc", "av_accuracy_found")},
        )


if __name__ == "__main__":
    checks = {check.__name__: check for check in (degradation, gradability, sampling)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data_dir", type=Path)
    parser.add_argument("checks", nargs="+", choices=checks)
    parser.add_argument("--split", default="test", choices=["train", "validation", "test"])
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for chosen in options.checks:
        checks[chosen](options.data_dir, options.split)
