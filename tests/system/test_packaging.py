"""Installation from a wheel and from git, outside the checkout."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.support.processes import ROOT

PACKAGES = ("inspection", "roadmend", "templates", "webapp", "workers")
OPENCV = "opencv-python-headless"
MAX_INSTALL_BYTES = 1.7e9
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def run_command(*arguments, **options):
    result = subprocess.run(arguments, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Clone the committed files, which excludes the artifacts of earlier builds."""
    run_command(
        "git", "clone", "--quiet", "--shared", ROOT, directory := tmp_path_factory.mktemp("clone")
    )
    return directory


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    directory = tmp_path_factory.mktemp("wheel")
    run_command(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", directory, clone)
    return next(directory.glob("*.whl"))


@pytest.mark.soak
def test_wheel_contains_every_package_file(wheel, clone):
    packaged_files = {
        name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name
    }
    assert packaged_files == set(run_command("git", "ls-files", *PACKAGES, cwd=clone).splitlines())


@pytest.fixture(scope="module")
def shared_site_packages(scale):
    """Return the site-packages directories that a new environment reuses for dependencies.

    At full scale the first installation downloads its own, and the second reuses them.
    """
    return [] if scale >= 1 else [sysconfig.get_path("purelib")]


@pytest.fixture(scope="module", params=["wheel", "git", "wheel_by_uv"])
def venv_directory(request, shared_site_packages, tmp_path_factory):
    """Create a virtual environment with Roadmend installed, and return its directory.

    CI uses uv, which links the dependencies from its cache, where pip unpacks and compiles them.
    """
    run_command(
        sys.executable, "-m", "venv", "--without-pip", directory := tmp_path_factory.mktemp("env")
    )
    if request.param == "wheel_by_uv":
        if not shutil.which("uv"):
            pytest.skip("Install uv to test an installation with it.")
        run_command("uv", "pip", "install", "--python", directory, request.getfixturevalue("wheel"))
        return directory
    [packages] = directory.glob("lib/*/site-packages")
    (packages / "shared.pth").write_text("\n".join(shared_site_packages))
    source = request.getfixturevalue("wheel") if request.param == "wheel" else f"git+file://{ROOT}"
    pip_options = ["--no-deps", "--ignore-installed"] if shared_site_packages else []
    run_command(
        sys.executable, *PIP, "--python", directory / "bin/python", "install", *pip_options, source
    )
    shared_site_packages[:] = shared_site_packages or [str(packages)]
    return directory


@pytest.mark.soak
def test_installed_package_runs_inspect_and_serve(
    venv_directory, make_site, simulated_drive, short_drive, tmp_path
):
    roadmend = venv_directory / "bin/roadmend"
    drive = simulated_drive
    locate_script = "import inspection, webapp; print(inspection.__file__, webapp.__file__)"
    paths = run_command(venv_directory / "bin/python", "-c", locate_script, cwd=tmp_path).split()
    assert all(Path(path).is_relative_to(venv_directory) for path in paths)
    files_before = list_files(venv_directory)

    run_command(
        roadmend, "inspect", drive.video, "--track", drive.track, "--out=a.geojson", cwd=tmp_path
    )
    assert json.loads((tmp_path / "a.geojson").read_bytes())["features"]

    site = make_site(inject_faults=False, ROADMEND_DATA="", HOME=str(tmp_path))
    site.start_server("--processes", 1, program=[roadmend, "serve"], cwd=tmp_path)
    admin = site.sign_in()
    site.add_camera(drive)
    assert site.get_survey_results(site.start_survey(short_drive))
    for page in ("/potholes/", "/surveys/1/", "/plans/", "/coverage/", "/api/v1/docs/"):
        for static_url in re.findall(r'"(/static/[^"]+)"', admin.get(page).text):
            admin.get(static_url)
    assert admin.get("export/?format=pdf").content.startswith(b"%PDF")
    assert (tmp_path / ".local/share/roadmend/roadmend.sqlite3").exists()
    assert list_files(venv_directory) == files_before


@pytest.mark.soak
def test_default_install_is_under_size_limit_without_torch(venv_directory, scale, tmp_path):
    if scale < 1:
        pytest.skip("Below --scale 1, the dependencies are those of .venv.")
    script = "import importlib.metadata as m; print(*(d.name.lower() for d in m.distributions()))"
    names = run_command(venv_directory / "bin/python", "-c", script, cwd=tmp_path).split()
    assert [name for name in names if re.search("opencv|torch|nvidia", name)] == [OPENCV]
    assert sum(path.lstat().st_size for path in venv_directory.rglob("*")) <= MAX_INSTALL_BYTES

    command = [
        venv_directory / "bin/roadmend",
        "train",
        "yolo",
        tmp_path,
        "--out",
        tmp_path / "model",
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=False, cwd=tmp_path)
    [message] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "train" in message
    assert "install" in message.lower()


def list_files(directory):
    return {path for path in directory.rglob("*") if "__pycache__" not in path.parts}
