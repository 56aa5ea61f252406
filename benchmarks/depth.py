"""Accuracy of the depth estimators on simulated passes, and of parallax on real stereo pairs.

ROADMEND_SAMPLES=samples python -m benchmarks.depth [--seed N] [--trials N] [--cache DIRECTORY]
"""

import argparse
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks.depth_trials import DRY, FLAT, WATER, Trial, load_trials
from benchmarks.stereo_depth import MOLD_DEPTHS_MM, detect_confirmed_sightings
from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_reader import read_frame
from inspection.capture.frame_types import FrameInfo
from inspection.capture.stereo.calibration import build_rectified_calibration
from inspection.geometry.camera import RoadPlane
from inspection.measurement.depth import estimate_depth
from inspection.measurement.depth_fusion import DepthAssessment, assess_depth
from inspection.measurement.parallax import measure_parallax, needs_more_frames
from inspection.measurement.shadow import (
    build_paper_depth_estimate,
    compute_paper_depth_mm,
    compute_shadow_ratio,
)
from inspection.measurement.types import DepthEstimate, PotholeCrop
from inspection.simulation.sequences import build_road_image
from inspection.stereo.segmentation import load_segmenter

MAX_LOOKALIKE_RANGE_M = 6.0
DEEP_POTHOLE_MM = 40.0


@dataclass(frozen=True)
class TrialResult:
    true_depth_mm: float
    range_m: float
    tags: frozenset[str]
    assessment: DepthAssessment
    without_gap: DepthAssessment
    """From the frames that are decoded anyway, as when a segment's decoding budget is spent."""
    decodes_gap: bool
    shadow_depth: DepthEstimate | None
    paper_depth: DepthEstimate | None
    parallax_cpu_s: float


def evaluate_trial(trial: Trial) -> TrialResult:
    crop, shadow_depth = trial.crops[0], estimate_depth(trial.crops)
    images = [build_road_image(decoded) for decoded in trial.decoded_crops]
    start_s = time.process_time()
    first_parallax = parallax = measure_parallax(trial.crops, images)
    cpu_s = time.process_time() - start_s
    decodes_gap = needs_more_frames(parallax) and len(trial.all_crops) > len(images)
    if decodes_gap:
        parallax = (
            measure_parallax([crop], list(map(build_road_image, trial.all_crops))) or parallax
        )
    shadow_ratio = compute_shadow_ratio(crop.image, crop.polygon - crop.origin_px)
    return TrialResult(
        true_depth_mm=trial.depth_mm,
        range_m=trial.range_m,
        tags=trial.tags,
        assessment=assess_depth(crop, shadow_depth, parallax),
        without_gap=assess_depth(crop, shadow_depth, first_parallax),
        decodes_gap=decodes_gap,
        shadow_depth=shadow_depth,
        paper_depth=build_paper_depth_estimate(
            compute_paper_depth_mm(crop.plane.camera, shadow_ratio)
        ),
        parallax_cpu_s=cpu_s,
    )


def format_table_row(
    name: str,
    results: list[TrialResult],
    get_depth: Callable[[TrialResult], DepthEstimate | None] = lambda result: (
        result.assessment.depth
    ),
) -> str:
    rows = [
        (depth.low_mm, depth.estimate_mm, depth.high_mm, result.true_depth_mm)
        for result in results
        if (depth := get_depth(result))
    ]
    low, estimate, high, ground_truth = np.reshape(rows, (-1, 4)).T
    return (
        f"| {name} | {len(results)} | {np.median(np.abs(estimate - ground_truth)):.1f} mm "
        f"| {((low <= ground_truth) & (ground_truth <= high)).mean():.0%} "
        f"| {np.median((high - low) / ground_truth):.2f} "
        f"| {1 - len(rows) / len(results):.0%} |"
    )


def print_count(name: str, flags: list[bool]) -> None:
    print(f"{name}: {sum(flags)} of {len(flags)}")


def print_report(results: list[TrialResult]) -> None:
    dry, flat, water = (
        [result for result in results if condition in result.tags]
        for condition in (DRY, FLAT, WATER)
    )
    print("| Dry potholes | Count | Median error | In range | Range ÷ depth | Unknown |")
    print("|---|---|---|---|---|---|")
    print(format_table_row("All", dry))
    for tag in sorted(set().union(*(result.tags for result in dry)) - {DRY}):
        print(format_table_row(tag, [result for result in dry if tag in result.tags]))
    print(format_table_row("No extra decoding", dry, lambda result: result.without_gap.depth))
    print(format_table_row("Shadow or wall alone", dry, lambda result: result.shadow_depth))
    print(format_table_row("The paper's formula", dry, lambda result: result.paper_depth))

    near = [result for result in flat if result.range_m <= MAX_LOOKALIKE_RANGE_M]
    deep = [result for result in dry if result.true_depth_mm > DEEP_POTHOLE_MM]
    print_count("\nNear look-alikes flat", [result.assessment.is_flat for result in near])
    print_count("  with no extra decoding", [result.without_gap.is_flat for result in near])
    print_count("  with a shadow depth", [bool(result.shadow_depth) for result in near])
    print_count("Deep potholes flat", [result.assessment.is_flat for result in deep])
    print_count("All dry potholes flat", [result.assessment.is_flat for result in dry])
    print_count("Water with no depth", [not result.assessment.depth for result in water])
    print_count("Water recognized", [result.assessment.holds_water for result in water])
    print_count("False water", [result.assessment.holds_water for result in dry + flat])
    print_count("Gaps decoded", [result.decodes_gap for result in results])
    cpu_s = np.mean([result.parallax_cpu_s for result in results])
    print(f"{1000 * cpu_s:.0f} ms of CPU a parallax measurement")


def evaluate_real_pairs(directory: Path) -> None:
    """Measure each pair as two video frames, whose baseline and alignment are unknown.

    The stereo pipeline supplies only what a survey has: the polygon and the camera's mount.
    """
    names, open_file = collect_local_files([directory])
    footage = load_footage(names, open_file, calibration=build_rectified_calibration(692, 119.4))
    segmenter = load_segmenter(None)
    for frame_info in footage.photos:
        sighting = detect_confirmed_sightings([frame_info], open_file, segmenter)[0]
        view = sighting.views[0]
        right_crop, left_crop = (
            PotholeCrop(
                image=read_frame(name, open_file, None).to_rgb(),
                origin_px=(0, 0),
                polygon=np.array(view.polygon),
                plane=RoadPlane(sighting.camera, *view.frame_size),
                frame_info=FrameInfo(name, video_s=index / 30),
            )
            for index, name in enumerate((frame_info.depth_source.file, frame_info.file))
        )
        images = [build_road_image(right_crop), build_road_image(left_crop)]
        parallax = measure_parallax([left_crop], images)
        depth = assess_depth(left_crop, None, parallax).depth
        name = Path(frame_info.file).stem
        text = depth and f"{depth.estimate_mm:.0f} mm ({depth.low_mm:.0f} to {depth.high_mm:.0f})"
        print(
            f"{name}: mould {MOLD_DEPTHS_MM[name[:8]]} mm; parallax {text or 'unknown'}; "
            f"calibrated stereo {sighting.depth.estimate_mm:.0f} mm"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--trials", type=int, default=160)
    parser.add_argument("--cache", type=Path, help="an existing directory for rendered trials")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    if args.trials:
        print_report(list(map(evaluate_trial, load_trials(args.seed, args.trials, args.cache))))
    if samples := os.environ.get("ROADMEND_SAMPLES"):
        evaluate_real_pairs(Path(samples) / "data/stereo/pairs")
    else:
        print("The real pairs are skipped: ROADMEND_SAMPLES is not set.")


if __name__ == "__main__":
    main()
