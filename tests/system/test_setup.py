"""Tests of scripts/setup in a project copy, with a mock pip that prints its install target."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import ROOT

MOCK_PIP = """
import pathlib, sys
pathlib.Path(".venv/bin/roadmend").touch(0o755)
print(sys.argv[-1])
"""


@pytest.fixture
def run_setup(tmp_path):
    (tmp_path / "scripts").mkdir()
    for name in ("scripts/setup", "pyproject.toml", "requirements.txt", ".python-version"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "mock/pip").mkdir(parents=True)
    (tmp_path / "mock/pip/__init__.py").touch()
    (tmp_path / "mock/pip/__main__.py").write_text(MOCK_PIP)
    defaults = {
        "PATH": os.environ["PATH"],
        "PYTHON": os.path.realpath(sys.executable),
        "PYTHONPATH": str(tmp_path / "mock"),
    }

    def run_script(*options, has_driver=False, **variables):
        if has_driver:
            variables["LD_LIBRARY_PATH"] = str(create_mock_driver(tmp_path))
        else:
            variables["CUDA_VISIBLE_DEVICES"] = ""
        command = [tmp_path / "scripts/setup", *options]
        return subprocess.run(command, env=defaults | variables, capture_output=True, text=True)

    return run_script


def create_mock_driver(directory):
    """Copy libm under the CUDA driver's name, since setup only checks that the library loads."""
    libraries = map(Path, ctypes.util.dllist())
    library = next(path for path in libraries if path.name.startswith("libm.so"))
    shutil.copy(library, directory / "libcuda.so.1")
    return directory


def create_old_venv(directory):
    """Create a virtual environment whose interpreter fails the version check."""
    (directory / ".venv/bin").mkdir(parents=True)
    (directory / ".venv/bin/python").symlink_to(shutil.which("false"))
    (directory / ".venv/lib/python3.12").mkdir(parents=True)
    return directory / ".venv/lib/python3.12"


def test_setup_keeps_extras_and_skips_unchanged_install(run_setup, tmp_path):
    assert run_setup().stdout == ".\n"
    assert run_setup("--train").stdout == ".[train]\n"
    assert run_setup("--dev").stdout == ".[dev,train]\n"
    repeat_result = run_setup()
    assert (repeat_result.returncode, repeat_result.stdout) == (0, "")
    (tmp_path / "requirements.txt").write_text("numpy\n")
    assert run_setup().stdout == ".[dev,train]\n"


def test_setup_adds_cuda_with_nvidia_driver_unless_disabled(run_setup):
    assert run_setup(has_driver=True, CUDA_VISIBLE_DEVICES="").stdout == ".\n"
    assert run_setup(has_driver=True).stdout == ".[cuda]\n"


def test_setup_rebuilds_venv_of_older_python(run_setup, tmp_path):
    old_packages = create_old_venv(tmp_path)
    assert run_setup().stdout == ".\n"
    assert not old_packages.exists()


def test_setup_keeps_old_venv_without_supported_python(run_setup, tmp_path):
    old_packages = create_old_venv(tmp_path)
    result = run_setup(PYTHON="false")
    assert result.returncode == 1
    assert "needs Python 3.15 or newer" in result.stderr
    assert old_packages.exists()


def test_setup_rejects_unknown_option(run_setup, tmp_path):
    assert run_setup("--gpu").returncode == 2
    assert not (tmp_path / ".venv").exists()
