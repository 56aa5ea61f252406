"""The default install, simulated by a process in which the extras' modules cannot be imported."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from inspection.extras import EXTRA_MODULES
from tests.support.stereo_files import build_pair_files

# None in sys.modules would break SciPy, which looks there for torch.
BLOCK_EXTRAS = f"""
import sys
from importlib.machinery import PathFinder
find_spec = PathFinder.find_spec
PathFinder.find_spec = lambda name, *args: (
    None if name in {EXTRA_MODULES["train"]} else find_spec(name, *args)
)
"""
RUN_COMMANDS = """
from roadmend.__main__ import main
for command in sys.argv[1:]:
    main(command.split(), standalone_mode=False)
"""
IMPORT_WEB_APP = """
import os, pkgutil
os.environ["DJANGO_SETTINGS_MODULE"] = "webapp.settings"
import inspection.exports, webapp, workers.app, workers.classification
for package in (inspection.exports, webapp):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not module.name.endswith("__main__"):
            __import__(module.name)
"""


def run_without_extras(script, *arguments, cwd=None):
    command = [sys.executable, "-c", BLOCK_EXTRAS + script, *arguments]
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_inference_and_evaluation_commands_run_without_extras(pothole_photo, tmp_path):
    for name in ("val/images", "val/labels", "pair"):
        (tmp_path / name).mkdir(parents=True)
    Image.fromarray(pothole_photo[0]).save(tmp_path / "val/images/hole.png")
    (tmp_path / "val/labels/hole.txt").write_text("0 0.5 0.7 0.2 0.1")
    for name, content in build_pair_files().items():
        (tmp_path / "pair" / name).write_bytes(content)
    label = np.pad(np.full((40, 40), 255, np.uint8), 80)
    for name, image in {"rgb": label // 2, "tdisp": 215 - label // 3, "label": label}.items():
        (directory := tmp_path / "stereo/validation" / name).mkdir(parents=True)
        Image.fromarray(image).save(directory / "0.png")
    run_without_extras(
        RUN_COMMANDS,
        "detect val/images --out detections.json",
        "screen val/images --out screen.csv",
        "inspect pair --out stereo.geojson",
        "evaluate . --out ensemble",
        "evaluate . --model screen --out screen",
        "evaluate stereo --model fafmnet --out fafmnet",
        *(f"inspect val/images --out list.{suffix}" for suffix in ("xlsx", "pdf")),
        cwd=tmp_path,
    )
    assert json.loads((tmp_path / "detections.json").read_text())
    assert "hole.png" in (tmp_path / "screen.csv").read_text()
    [feature] = json.loads((tmp_path / "stereo.geojson").read_text())["features"]
    assert feature["properties"]["depth_mm"] == pytest.approx(50, abs=15)
    for name in ("ensemble", "screen", "fafmnet"):
        assert json.loads((tmp_path / name / "report.json").read_text())
    assert (tmp_path / "list.pdf").read_bytes().startswith(b"%PDF")


def test_webapp_workers_and_exports_import_without_extras():
    run_without_extras(IMPORT_WEB_APP)


@pytest.mark.parametrize("command", [["train", "yolo"], ["train", "fafmnet"], ["adopt"]])
@pytest.mark.parametrize("missing_module", ["torch", "nncf"])
def test_command_prints_install_hint_when_extra_is_missing(
    run_roadmend, tmp_path, monkeypatch, command, missing_module
):
    monkeypatch.setitem(sys.modules, missing_module, None)
    result = run_roadmend(*command, tmp_path, "--out", tmp_path / "model")
    (message,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert "scripts/setup --train" in message
    assert not (tmp_path / "model").exists()
