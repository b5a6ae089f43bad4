import subprocess
import sys
from pathlib import Path

import pandas as pd

from retina_core.networks.card import read_card

TOOL = Path(__file__).parents[2] / "tools" / "train_elsewhere.py"
CONFIG = "study: {extends: smoke, name: trial, only: fcn_drive_tuning, at_most: {epochs: 1}}"


def test_a_pack_trains_without_the_data_sets_and_is_scored_without_snakemake(data_dir, tmp_path):
    (tmp_path / "study.yaml").write_text(CONFIG)
    for words in (["pack", "study.yaml", "--data-dir", data_dir.absolute()], ["train", "--out", "folds"]):
        subprocess.run([sys.executable, TOOL, *words, "--pack", "pack"], cwd=tmp_path, check=True)
    card = read_card(tmp_path / "folds/trial/fcn_drive_tuning/all/weights.safetensors")
    assert card.trained_on == tuple(f"drive/{number}" for number in range(21, 38))
    words = ["score", "study.yaml", "--data-dir", data_dir.absolute(), "--folds", "folds", "--results", "out"]
    subprocess.run([sys.executable, TOOL, *words], cwd=tmp_path, check=True)
    scores = pd.read_parquet(tmp_path / "out/tables/scores.parquet")
    assert list(scores.image_id) == ["38", "39", "40"]
    assert set(scores.role) == {"validation"}
    assert scores.auc.between(0, 1).all()
