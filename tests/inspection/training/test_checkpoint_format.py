from pathlib import Path

import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

from inspection.training.loop import Schedule
from inspection.training.stereo_train import StereoTrainingConfig
from inspection.training.train import TrainingConfig


def test_training_config_repr_matches_released_checkpoints():
    assert repr(TrainingConfig("yolo", (Path("data"),), (1.0,), Schedule(60), 0.001)) == (
        "Recipe(kind='yolo', datasets=(PosixPath('data'),), shares=(1.0,), "
        "schedule=Schedule(steps=60, batch_size=16, seed=0), rate=0.001, start=None, "
        "from_trunk=False, yolo=None, mine=True, paste=True, vary_conditions=True)"
    )


def test_stereo_config_repr_matches_released_checkpoints():
    config = StereoTrainingConfig(
        "fafmnet", {"input": "disp"}, (Path("data"),), (1.0,), Schedule(60), 0.1
    )
    assert repr(config) == (
        "StereoRecipe(network='fafmnet', design={'input': 'disp'}, datasets=(PosixPath('data'),), "
        "shares=(1.0,), schedule=Schedule(steps=60, batch_size=16, seed=0), rate=0.1, start=None, "
        "from_trunk=False)"
    )
