"""Timings of importing 50,000 synthetic road segments in a worker, and of the road pages.

python -m benchmarks.roads [--potholes 20000] [--surveyed-km 500]
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import geopandas
import numpy as np
import psutil

from benchmarks.planning import build_grid_network


def get_cpu_time_s(worker: subprocess.Popen) -> float:
    processes = [psutil.Process(worker.pid), *psutil.Process(worker.pid).children(recursive=True)]
    return time.process_time() + sum(sum(process.cpu_times()[:2]) for process in processes)


@contextmanager
def print_duration(label: str, worker: subprocess.Popen) -> Iterator[None]:
    start_s, start_cpu_s = time.perf_counter(), get_cpu_time_s(worker)
    yield
    wall_s = time.perf_counter() - start_s
    cpu_s = get_cpu_time_s(worker) - start_cpu_s
    print(f"{label:46} {wall_s:6.2f} s, {cpu_s:6.2f} s of CPU")


def add_surveys(network, distance_km: int) -> None:
    """Add straight eastbound drives along the streets, with a frame every 4.5 m."""
    from inspection.capture.frame_types import FrameInfo, FrameQuality, Pose
    from inspection.sightings import FrameResult
    from inspection.wgs84 import WGS84_GEOD
    from webapp.roads.traces import record_trace
    from webapp.surveys.models import Survey

    survey = Survey.objects.create(name="Synthetic")
    starts_m = network.ends_m[0, :: 2 * 10][:distance_km]
    ends = zip(
        network.interpolate_lon_lats(starts_m),
        network.interpolate_lon_lats(starts_m + 100),
        strict=True,
    )
    for index, (start, next_point) in enumerate(ends):
        heading, along_m = WGS84_GEOD.inv(*start, *next_point)[0], np.arange(0, 1000, 4.5)
        lon_lats = zip(
            *WGS84_GEOD.fwd(*np.broadcast_arrays(*start, heading, along_m))[:2], strict=True
        )
        frame_infos = [FrameInfo("drive.mp4", 0, pose=Pose(y, x, heading)) for x, y in lon_lats]
        frame_results = [
            FrameResult(frame_info, FrameQuality.USABLE, (3, 10)) for frame_info in frame_infos
        ]
        record_trace(survey.segments.create(index=index), frame_results)


def time_import_and_pages(
    path: Path, worker: subprocess.Popen, pothole_count: int, distance_km: int
) -> None:
    from django.test import Client

    from inspection.roads.importing import build_network
    from webapp.accounts.models import User
    from webapp.jobs.queue import get_live_workers
    from webapp.potholes.models import Pothole

    network, rng = build_network(build_grid_network(), {}), np.random.default_rng(1)
    Pothole.objects.bulk_create(
        Pothole(longitude=x, latitude=y, area_m2=0.1, length_m=0.4, width_m=0.3)
        for x, y in network.interpolate_lon_lats(rng.choice(network.chainage_m, pothole_count))
    )
    add_surveys(network, distance_km)
    client = Client(headers={"Host": "localhost"})
    admin = User.objects.create(username="admin", role="admin")
    client.force_login(admin, "django.contrib.auth.backends.ModelBackend")
    while not get_live_workers().exists():
        time.sleep(0.2)

    def wait_for_import(url: str, state: str) -> list[int]:
        progress_values = set()
        while (map_import := client.get(url).json())["job"]["state"] in ("queued", "running"):
            progress_values.add(map_import["job"]["done"])
            time.sleep(0.25)
        assert map_import["state"] == state, map_import
        return sorted(progress_values)

    for label in ("Upload, read and import", "The same again, merged with the first"):
        with print_duration(label, worker), path.open("rb") as file:
            created_import = client.post("/api/v1/imports/", {"kind": "roads", "file": file}).json()
            wait_for_import(url := f"/api/v1/imports/{created_import['id']}/", "choosing")
            client.post(f"{url}start/", {}, "application/json")
            progress = wait_for_import(url, "done")
        print(f"  progress shown: {progress}")
    print(
        f"{Pothole.objects.exclude(street='').count():,} of "
        f"{pothole_count:,} potholes have a street"
    )
    x, y = network.projection.center.longitude, network.extent[1] + 0.02
    local_bbox, city_bbox = (
        f"box={x},{y},{x + 0.02},{y + 0.01}",
        "box=" + ",".join(map(str, network.extent)),
    )
    for label, url in {
        "Coverage page, first time in a process": "/coverage/",
        "Coverage page": "/coverage/",
        "Roads on the map, a square kilometre": f"/api/v1/roads/?{local_bbox}",
        "Roads on the map, the whole city": f"/api/v1/roads/?{city_bbox}",
        "Coverage on the map, the whole city": f"/api/v1/coverage/?{city_bbox}",
        "The history of a location": f"/api/v1/record/?longitude={x}&latitude={y}&day=2030-01-01",
    }.items():
        with print_duration(label, worker):
            assert client.get(url).status_code == 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--potholes", type=int, default=20_000)
    parser.add_argument("--surveyed-km", type=int, default=500)
    args = parser.parse_args()
    with TemporaryDirectory() as directory:
        for name in [name for name in os.environ if name.startswith("ROADMEND_")]:
            del os.environ[name]  # Prevents a connection to a production database.
        os.environ.update(ROADMEND_DATA=directory, DJANGO_SETTINGS_MODULE="webapp.settings")
        django.setup()
        django.core.management.call_command("migrate", verbosity=0)
        layer, path = build_grid_network(), Path(directory, "city.gpkg")
        geopandas.GeoDataFrame(layer.fields, geometry=layer.geometries).to_file(path)
        command = [sys.executable, "-m", "roadmend", "worker", "--queue", "general"]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as worker:
            try:
                time_import_and_pages(path, worker, args.potholes, args.surveyed_km)
            finally:
                worker.terminate()


if __name__ == "__main__":
    main()
