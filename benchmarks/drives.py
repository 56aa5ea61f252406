"""Count, location, area and re-identification accuracy on held-out rendered drives.

python -m benchmarks.drives
"""

import subprocess
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from benchmarks.rendered_drives import (
    build_inspect_command,
    load_ground_truth,
    render_cached_drive,
    score_drive,
)
from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.detection.detector import load_detector
from inspection.detection.ensemble import EnsembleConfig
from inspection.geometry.camera import Camera
from inspection.geometry.geodesy import Coordinates, lat_lon_to_east_north_m
from inspection.pipeline.runner import process_segment
from inspection.pipeline.segments import plan_segments
from inspection.serialization import from_dict
from inspection.tracking.reidentification import ReidObservation, reidentify_potholes

DENSE_DRIVE_OPTIONS = "--seconds 30 --spacing 7"
EXACT_GPS_DRIVES = (
    f"--seed 102 {DENSE_DRIVE_OPTIONS} --camera-height 1.2 --pitch 8 --hfov 70 "
    "--bearing 200 --gop 60",
    f"--seed 103 {DENSE_DRIVE_OPTIONS} --camera-height 2 --pitch 25 --hfov 100 "
    "--bearing 310 --min-gap 1.5",
    f"--seed 104 {DENSE_DRIVE_OPTIONS} --speed 80 --b-frames 2",
)
FIRST_PASS = (
    f"--seed 105 {DENSE_DRIVE_OPTIONS} --camera-height 1.6 --pitch 15 --bearing 130 --gps-error 3"
)
SECOND_PASSES = (f"{FIRST_PASS} --day 1", f"{FIRST_PASS} --day 1 --reverse")


def inspect_and_score(drive: Path, radius_m: float, *options: str) -> dict[str, float]:
    subprocess.run(build_inspect_command(drive, *options), check=True, capture_output=True)
    return score_drive(drive, radius_m)


def collect_observations(drive: Path) -> tuple[list[ReidObservation], dict[int, int]]:
    """Return a pass's observations, and the observation index of each detected true pothole."""
    ground_truth = load_ground_truth(drive)
    names, open_file = collect_local_files([drive / "drive.mp4", drive / "drive.gpx"])
    camera = from_dict(Camera, ground_truth["camera"] | {"calibrated": True})
    footage = load_footage(names, open_file)
    observations = []
    for segment in plan_segments(footage, open_file, camera):
        for sighting in process_segment(
            segment, open_file, load_detector(), EnsembleConfig()
        ).sightings:
            frame_info = sighting.views[0].frame_info
            if (
                sighting.is_confirmed(EnsembleConfig())
                and frame_info.pose
                and sighting.latitude
                and sighting.longitude
            ):
                observations.append(
                    ReidObservation(
                        sighting.latitude,
                        sighting.longitude,
                        sighting.shape.area_m2,
                        sighting.appearance_descriptor,
                        frame_info.taken_at,
                        frame_info.pose.heading_deg,
                        sighting.shape.right_m,
                    )
                )
    # GPS error would also corrupt this assignment, so the cost is mainly the lateral offset from
    # the vehicle's path, which is exact. The map distance has a low weight.
    direction_sign = -1 if "reverse" in drive.name else 1
    lat_lons = np.array(
        [(observation.latitude, observation.longitude) for observation in observations]
    )
    offsets_m = direction_sign * np.array([observation.offset_m for observation in observations])
    costs = np.array(
        [
            np.hypot(
                *lat_lon_to_east_north_m(
                    lat_lons, Coordinates(latitude=pothole["lat"], longitude=pothole["lon"])
                ).T
            )
            / 15
            + abs(offsets_m - pothole["right_m"]) / 0.15
            for pothole in ground_truth["potholes"]
        ]
    )
    pairs = zip(*linear_sum_assignment(costs.clip(max=2)), strict=True)
    return observations, {pothole: index for pothole, index in pairs if costs[pothole, index] < 2}


def main() -> None:
    for options in EXACT_GPS_DRIVES:
        drive = render_cached_drive(options)
        print(options, "\n  default ", inspect_and_score(drive, 2), flush=True)
        print("  thorough", inspect_and_score(drive, 2, "--thorough"), flush=True)
    known_observations, first_indices = collect_observations(render_cached_drive(FIRST_PASS))
    for options in (FIRST_PASS, *SECOND_PASSES):
        print(
            options, "\n  default ", inspect_and_score(render_cached_drive(options), 10), flush=True
        )
        if options != FIRST_PASS:
            new_observations, second_indices = collect_observations(render_cached_drive(options))
            matches, common_potholes = (
                reidentify_potholes(new_observations, known_observations),
                first_indices.keys() & second_indices.keys(),
            )
            matched_count = sum(
                matches[second_indices[pothole]] == first_indices[pothole]
                for pothole in common_potholes
            )
            print(
                f"  {matched_count} of the {len(common_potholes)} common potholes keep their ID",
                flush=True,
            )


if __name__ == "__main__":
    main()
