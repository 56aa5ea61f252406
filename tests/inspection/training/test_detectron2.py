import json
import os
import subprocess
import sys

import numpy as np
import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

from safetensors.numpy import load_file

from inspection.modeling.model_spec import read_model_spec
from inspection.modeling.runtime import load_runtime
from inspection.training import train

TINY_DETECTRON2 = """
import json, torch, yaml
from safetensors.torch import save_file
import detectron2
from detectron2.config import get_cfg
from detectron2.modeling import build_model
settings = get_cfg()
zoo = detectron2.__path__[0] + "/model_zoo/configs"  # importing it needs pkg_resources
settings.merge_from_file(zoo + "/COCO-InstanceSegmentation/mask_rcnn_R_50_FPN_1x.yaml")
settings.merge_from_list([
    "MODEL.DEVICE", "cpu", "MODEL.WEIGHTS", "", "MODEL.RESNETS.DEPTH", 18,
    "MODEL.RESNETS.RES2_OUT_CHANNELS", 64, "MODEL.RESNETS.NORM", "GN", "MODEL.FPN.OUT_CHANNELS", 32,
    "MODEL.ROI_HEADS.NUM_CLASSES", 2, "MODEL.ROI_HEADS.BATCH_SIZE_PER_IMAGE", 32,
    "MODEL.ROI_BOX_HEAD.FC_DIM", 64, "MODEL.ROI_MASK_HEAD.CONV_DIM", 32,
])
torch.manual_seed(0)
state = build_model(settings).state_dict()
torch.save({"model": state}, "own.pth")
open("own.yaml", "w").write(settings.dump())

# The model directory as release 0.1.0's `adopt` wrote it.
save_file({name: value.half() for name, value in state.items()}, "released/weights.safetensors")
definition = {part: yaml.safe_load(settings.dump())[part] for part in ("MODEL", "INPUT")}
open("released/model.json", "w").write(json.dumps({
    "kind": "mask-rcnn", "name": "own@0000000", "architecture": "detectron2",
    "definition": definition, "pothole_class": 1, "slope": 1.0, "intercept": 0.0,
}))
"""


@pytest.fixture(scope="module")
def checkpoint_directory(tmp_path_factory):
    python = os.environ.get("ROADMEND_DETECTRON2_PYTHON")
    if not python:
        pytest.skip("Set ROADMEND_DETECTRON2_PYTHON to a Python that has Detectron2.")
    directory = tmp_path_factory.mktemp("detectron2")
    (directory / "released").mkdir()
    subprocess.run([python, "-c", TINY_DETECTRON2], cwd=directory, check=True)
    return directory


def test_detectron2_checkpoint_imports_trains_and_runs_in_ensemble(
    run_roadmend, checkpoint_directory, dataset, tmp_path, monkeypatch
):
    monkeypatch.setattr(train, "EXPORT_SAMPLE_COUNT", 1)  # Only int8 calibration uses more.
    monkeypatch.chdir(checkpoint_directory)
    imported_directory = tmp_path / "imported"
    tuned_directory = tmp_path / "tuned"
    output_path = tmp_path / "detections.json"
    for arguments in (
        [
            "adopt",
            "own.pth",
            "--config",
            "own.yaml",
            "--pothole-class",
            1,
            "--out",
            imported_directory,
        ],
        [
            *("train", "mask-rcnn", dataset, "--from", imported_directory),
            *("--steps", 3, "--batch-size", 2, "--out", tuned_directory),
        ],
        [
            *("detect", dataset / "val", "--mask-rcnn", tuned_directory),
            *("--min-confidence", 0.251, "--out", output_path),
        ],
    ):
        result = run_roadmend(*arguments)
        assert result.exit_code == 0, result.stderr
    released = read_model_spec(checkpoint_directory / "released")
    assert (
        read_model_spec(imported_directory).weights_path.read_bytes()
        == released.weights_path.read_bytes()
    )
    assert read_model_spec(tuned_directory).definition == released.definition
    assert read_model_spec(tuned_directory).pothole_class == 1
    initial_weights = load_file(released.weights_path)
    trained_weights = load_file(read_model_spec(tuned_directory).weights_path)
    changed_names = {
        name
        for name in initial_weights
        if not np.array_equal(initial_weights[name], trained_weights[name])
    }
    assert "roi_heads.box_predictor.cls_score.bias" in changed_names
    assert "backbone.bottom_up.stem.conv1.weight" not in changed_names, "the stem is frozen"
    # A confidence above 0.25 requires both models, so Detectron2's detections were paired.
    assert json.loads(output_path.read_text())


def test_detectron2_runtime_loads_released_model_and_restarts_killed_server(checkpoint_directory):
    runtime = load_runtime(read_model_spec(checkpoint_directory / "released"))
    crops = list(np.random.default_rng(0).integers(0, 256, (2, 160, 160, 3), np.uint8))
    (scores, boxes, masks), _ = runtime(crops)
    assert len(scores) == len(boxes) == len(masks) > 0
    assert boxes.max() <= 160
    runtime.client.process.kill()
    runtime.client.process.wait()
    assert runtime(crops)[0][0] == pytest.approx(scores)
    process = runtime.client.process
    del runtime
    assert process.poll() is not None


def test_adopt_rejects_invalid_detectron2_checkpoint(run_roadmend, checkpoint_directory, tmp_path):
    (checkpoint := tmp_path / "notes.pth").write_text("not a checkpoint")
    result = run_roadmend(
        *("adopt", checkpoint, "--config", checkpoint_directory / "own.yaml"),
        *("--pothole-class", 1, "--out", tmp_path / "adopted"),
    )
    assert "notes.pth is not a checkpoint for" in result.stderr
    assert not (tmp_path / "adopted").exists()


@pytest.mark.parametrize("python", ["", "missing/python", sys.executable])
def test_adopt_prints_install_instructions_when_detectron2_is_missing(
    run_roadmend, tmp_path, monkeypatch, python
):
    monkeypatch.setenv("ROADMEND_DETECTRON2_PYTHON", python)
    (config_path := tmp_path / "own.yaml").touch()
    result = run_roadmend(
        "adopt", config_path, "--config", config_path, "--out", tmp_path / "adopted"
    )
    (message,) = result.stderr.splitlines()
    assert "conda-forge python=3.13 detectron2" in message
    assert "ROADMEND_DETECTRON2_PYTHON" in message
