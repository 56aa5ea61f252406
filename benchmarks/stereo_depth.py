"""Stereo depth, area and volume errors on rendered pairs with ground truth, and on real pairs.

ROADMEND_SAMPLES=samples python -m benchmarks.stereo_depth [--seed N] [--holes N] [--model M]
"""

import argparse
import io
import os
import time
from pathlib import Path

import cv2
import numpy as np

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.stereo.calibration import build_rectified_calibration
from inspection.detection.ensemble import EnsembleConfig
from inspection.geometry.camera import Camera
from inspection.measurement.sun_position import SunPosition
from inspection.pipeline.stereo_stage import process_stereo_frames
from inspection.simulation.height_field import FillType, generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import SimulatedPothole
from inspection.simulation.road import generate_road
from inspection.simulation.stereo import StereoRig, compute_volume_liters
from inspection.stereo.segmentation import load_segmenter

MOLD_DEPTHS_MM = {"pothole1": 39, "pothole2": 38, "pothole3": 24}


def detect_confirmed_sightings(frame_infos, open_file, segmenter):
    sightings = process_stereo_frames(frame_infos, open_file, Camera(), segmenter).sightings
    return sorted(
        (sighting for sighting in sightings if sighting.is_confirmed(EnsembleConfig())),
        key=lambda sighting: -sighting.shape.area_m2,
    )


def render_pair_files(rng, road, has_pothole):
    """Return the JPEG and calibration files by name, and the pothole's height field."""
    camera = Camera(rng.uniform(0.9, 1.4), rng.uniform(40, 65), 74, roll_deg=rng.uniform(-3, 3))
    rig = StereoRig(camera)
    height_field = generate_height_field(
        rng, rng.uniform(0.2, 0.55), rng.uniform(20, 90), FillType(rng.choice(["gravel", "dark"]))
    )
    sun = SunPosition(elevation_deg=rng.uniform(20, 65), bearing_deg=rng.uniform(0, 360))
    position_m = rig.to_road_position_m(rng.uniform(0.42, 0.66), rng.uniform(0.4, 0.58))
    pothole = SimulatedPothole(
        LitHeightField(height_field, Lighting(sun, rng.choice([0, 0.78]))), position_m
    )
    files = {"rig.yml": rig.to_opencv_yaml().encode()}
    for side, image in zip(
        ("left", "right"), rig.render_pair(rng, road, [pothole] * has_pothole), strict=True
    ):
        jpeg = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1]
        files[f"{side}.jpg"] = jpeg.tobytes()
    return files, height_field


def evaluate_rendered_pairs(seed, pothole_count, segmenter):
    rng, errors, false_positive_count = np.random.default_rng(seed), [], 0
    road, negative_count = generate_road(rng), pothole_count // 5
    for index in range(pothole_count + negative_count):
        files, height_field = render_pair_files(rng, road, has_pothole=index < pothole_count)

        def open_file(name, files=files):
            return io.BytesIO(files[name])

        sightings = detect_confirmed_sightings(
            load_footage(list(files), open_file).photos, open_file, segmenter
        )
        if index < pothole_count and sightings and (depth := sightings[0].depth):
            area_error = sightings.pop(0).shape.area_m2 / height_field.area_m2 - 1
            volume_error = depth.volume_liters / compute_volume_liters(height_field) - 1
            in_range = depth.low_mm <= height_field.depth_mm <= depth.high_mm
            errors.append(
                (
                    depth.estimate_mm - height_field.depth_mm,
                    100 * volume_error,
                    100 * area_error,
                    in_range,
                )
            )
        false_positive_count += len(sightings)
    print(
        f"Rendered: {len(errors)} of {pothole_count} measured; "
        f"{false_positive_count} false positives in {pothole_count + negative_count} pairs"
    )
    *columns, in_range = np.transpose(errors)
    for name, column in zip(("depth (mm)", "volume (%)", "area (%)"), columns, strict=True):
        median, percentile_90, maximum = np.percentile(abs(column), [50, 90, 100])
        print(
            f"  {name}: median error {median:.1f}, 90% {percentile_90:.1f}, worst {maximum:.1f}, "
            f"bias {np.median(column):+.1f}"
        )
    print(f"  true depth within the stated range: {in_range.mean():.0%}")


def evaluate_real_pairs(directory, segmenter):
    names, open_file = collect_local_files([directory])
    for frame_info in load_footage(
        names, open_file, calibration=build_rectified_calibration(692, 119.4)
    ).photos:
        start_s, start_cpu_s = time.perf_counter(), time.process_time()
        sightings = detect_confirmed_sightings([frame_info], open_file, segmenter)
        duration_text = (
            f"{time.perf_counter() - start_s:.2f} s, {time.process_time() - start_cpu_s:.2f} CPU s"
        )
        measurements = [
            f"{sighting.depth.estimate_mm:.1f} mm, {sighting.shape.area_m2:.4f} m², "
            f"{sighting.depth.volume_liters:.2f} l"
            for sighting in sightings
            if sighting.depth
        ]
        name = Path(frame_info.file).stem
        print(
            f"{name}: mould {MOLD_DEPTHS_MM[name[:8]]} mm; "
            f"found {len(sightings)}: {measurements} ({duration_text})"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--holes", type=int, default=40)
    parser.add_argument("--model")
    options = parser.parse_args()
    segmenter = load_segmenter(options.model)
    if options.holes:
        evaluate_rendered_pairs(options.seed, options.holes, segmenter)
    if samples := os.environ.get("ROADMEND_SAMPLES"):
        evaluate_real_pairs(Path(samples) / "data/stereo/pairs", segmenter)
    else:
        print("The real pairs are skipped: ROADMEND_SAMPLES is not set.")


if __name__ == "__main__":
    main()
