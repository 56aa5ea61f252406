import os
from pathlib import Path

import pytest

MARKERS_BY_FIXTURE = {"chromium": "browser", "worker": "worker"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark each test by the fixtures that it uses. CI's jobs select tests by these markers."""
    for item in items:
        for fixture_name, marker in MARKERS_BY_FIXTURE.items():
            if fixture_name in item.fixturenames:
                item.add_marker(marker)


@pytest.fixture(scope="session")
def samples_directory():
    """Return the directory of public sample data, which is outside the repository."""
    directory = os.environ.get("ROADMEND_SAMPLES")
    if not directory or not Path(directory).is_dir():
        pytest.skip("Set ROADMEND_SAMPLES to the sample data directory.")
    return Path(directory).resolve()


def fail_skip_in_ci(report):
    """Turn a skip into a failure in CI, where a skip would hide a broken installation."""
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", report.longrepr[-1]
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skip_in_ci((yield))


@pytest.fixture(scope="session")
def simulated_drive(tmp_path_factory):
    """Render a six-second drive with known potholes."""
    from inspection.simulation.drive import render_drive

    return render_drive(tmp_path_factory.mktemp("drive"), seed=3, duration_s=6, width=960, fps=10)


@pytest.fixture(scope="session")
def pothole_photo(simulated_drive):
    """Return an RGB frame of the simulated drive with a nearby pothole, and its pixel center."""
    import numpy as np

    from inspection.capture.file_io import collect_local_files
    from inspection.capture.footage import load_footage
    from inspection.capture.frame_reader import read_frame
    from inspection.geometry.camera import RoadPlane
    from inspection.geometry.geodesy import Coordinates, lat_lon_to_east_north_m

    names, open_file = collect_local_files([simulated_drive.video, simulated_drive.track])
    footage = load_footage(names, open_file)
    pothole = simulated_drive.potholes[0]
    for video_s in np.arange(0, 6, 0.1):
        pose = footage.get_frame_info(names[0], video_s).pose
        lat_lons = np.array([(pothole.latitude, pothole.longitude)])
        origin = Coordinates(latitude=pose.latitude, longitude=pose.longitude)
        east_m, north_m = lat_lon_to_east_north_m(lat_lons, origin)[0]
        right_forward_m = complex(east_m, north_m) * np.exp(1j * np.radians(pose.heading_deg))
        if right_forward_m.imag < 3.8:
            break
    image = read_frame(names[0], open_file, video_s).to_rgb()
    plane = RoadPlane(simulated_drive.camera, *image.shape[1::-1])
    return image, plane.to_pixels(np.array([right_forward_m.real, right_forward_m.imag]))


@pytest.fixture
def run_roadmend():
    """Return a function that invokes the CLI in-process and returns click's result."""
    from click.testing import CliRunner

    from roadmend.__main__ import main

    return lambda *arguments: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False
    )
