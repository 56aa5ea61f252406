import shlex
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from itertools import groupby, pairwise, product
from pathlib import Path

import click
lazy from tqdm import tqdm
lazy from tzlocal import get_localzone

from inspection.detection.ensemble import WEIGHTINGS, EnsembleConfig
from inspection.errors import InputError
from inspection.serialization import from_dict
from roadmend.options import (
    EXISTING_PATH,
    OUTPUT_FILE,
    FiniteFloatRange,
    mask_rcnn_option,
    vehicle_option,
    yolo_option,
)
lazy from inspection.capture.file_io import collect_local_files
lazy from inspection.capture.file_reports import FileReport, FileStatus
lazy from inspection.capture.footage import Footage, load_footage
lazy from inspection.capture.frame_types import FrameQuality
lazy from inspection.capture.stereo.calibration import build_rectified_calibration
lazy from inspection.detection.detector import load_detector
lazy from inspection.exports.formats import validate_output_path
lazy from inspection.geometry.camera import Camera, validate_camera
lazy from inspection.geometry.ego_motion import compute_distance_traveled_m
lazy from inspection.sightings import FrameResult, Sighting

START_TIME_FORMATS = [
    f"%Y-%m-%d{separator}%H:%M:%S{fraction}{zone}"
    for separator, fraction, zone in product("T ", ("", ".%f"), ("", "%z"))
]


def _report_files(footage: Footage, tracks: tuple[Path, ...]) -> None:
    """Print the file reports; raise InputError if one of `tracks`, or all footage, is rejected."""
    rejected_reports = [
        report for report in footage.file_reports if report.status is FileStatus.REJECTED
    ]
    is_empty = not footage.clips and not footage.photos
    for report in rejected_reports:
        if is_empty or report.file in map(str, tracks):
            raise InputError(f"{report.file}: {report.message}")
    if is_empty:
        raise InputError("There is no video or photo among the files.")
    for report in footage.file_reports:
        if report.status is FileStatus.NEEDS_ANSWER:
            raise InputError(f"{report.file}: {report.message} {_format_answer_hint(report)}")
    has_many_photos = len(footage.photos) > 20
    for report in footage.file_reports:
        if not (has_many_photos and report.kind == "photo" and report.status is FileStatus.USED):
            click.echo(f"{report.file}: {report.message}", err=True)


def _format_answer_hint(report: FileReport) -> str:
    if report.vehicles:
        return "Select one with --vehicle."
    choices = "; ".join(
        f"{choice.start:%Y-%m-%dT%H:%M:%S}{'Z' * choice.has_timezone} if {choice.label.lower()}"
        for choice in report.choices
    )
    return f"Use --start-time {shlex.quote(report.file)} TIME: {choices}."


def _report_unusable_frames(frame_results: list[FrameResult]) -> None:
    for (name, quality), group in groupby(
        frame_results, lambda result: (result.frame_info.file, result.quality)
    ):
        times_s = [result.frame_info.video_s for result in group]
        if quality is not FrameQuality.USABLE:
            time_range = (
                "" if times_s[0] is None else f" from {times_s[0]:.1f} s to {times_s[-1]:.1f} s"
            )
            click.echo(f"{name}: not surveyed{time_range} ({quality}).", err=True)


def _report_coverage_gaps(frame_results: list[FrameResult]) -> None:
    gap_length_m = sum(
        max(
            0,
            (compute_distance_traveled_m(previous.frame_info, current.frame_info) or 0)
            + current.road_range_m[0]
            - previous.road_range_m[1],
        )
        for previous, current in pairwise(frame_results)
        if previous.road_range_m and current.road_range_m
    )
    if gap_length_m >= 1:
        click.echo(
            f"Not surveyed: {gap_length_m:,.0f} m of road that fell between frames.", err=True
        )


@click.command("inspect")
@click.argument("files", metavar="FILES...", nargs=-1, required=True, type=EXISTING_PATH)
@click.option("--track", "tracks", multiple=True, type=EXISTING_PATH, help="A GPS log.")
@click.option(
    "--camera-height", "camera_height", type=FiniteFloatRange(), metavar="M", help="Above the road."
)
@click.option(
    "--camera-pitch",
    "camera_pitch",
    type=FiniteFloatRange(),
    metavar="DEG",
    help="Below the horizon.",
)
@click.option(
    "--camera-hfov",
    "camera_hfov",
    type=FiniteFloatRange(),
    metavar="DEG",
    help="Horizontal field of view.",
)
@click.option(
    "--clock-offset",
    "clock_offset",
    default=0.0,
    type=FiniteFloatRange(),
    help="Seconds to add to the camera's.",
)
@click.option(
    "--start-time",
    "start_times",
    multiple=True,
    type=(EXISTING_PATH, click.DateTime(START_TIME_FORMATS)),
    metavar="FILE TIME",
    help="When a video began, by the GPS log's clock.",
)
@vehicle_option
@click.option(
    "--time-lapse", "time_lapse", type=FiniteFloatRange(), help="Real seconds to each one played."
)
@click.option("--thorough", "thorough", is_flag=True, help="Both models on a frame every metre.")
@click.option(
    "--min-confidence",
    "min_confidence",
    default=EnsembleConfig.alpha,
    type=FiniteFloatRange(0, 1),
    show_default=True,
)
@click.option(
    "--weighting", "weighting", default=EnsembleConfig.weighting, type=click.Choice(WEIGHTINGS)
)
@click.option(
    "--screen",
    "classifier_threshold",
    default=0.0,
    type=FiniteFloatRange(0, 1),
    help="Skip frames that it rates lower.",
)
@click.option(
    "--stereo-focal",
    "stereo_focal",
    type=FiniteFloatRange(),
    metavar="PX",
    help="Of rectified stereo pictures.",
)
@click.option(
    "--stereo-baseline",
    "stereo_baseline",
    type=FiniteFloatRange(),
    metavar="MM",
    help="Between the two cameras.",
)
@click.option(
    "--stereo-model", "stereo_model", help="A model folder, gal-deeplab, fafmnet or threshold."
)
@yolo_option
@mask_rcnn_option
@click.option(
    "--out", "output_path", required=True, type=OUTPUT_FILE, help="Its extension names the format."
)
def command(
    files: tuple[Path, ...],
    tracks: tuple[Path, ...],
    camera_height: float | None,
    camera_pitch: float | None,
    camera_hfov: float | None,
    clock_offset: float,
    start_times: tuple[tuple[Path, datetime], ...],
    vehicle: str,
    time_lapse: float | None,
    thorough: bool,
    min_confidence: float,
    weighting: str,
    classifier_threshold: float,
    stereo_focal: float | None,
    stereo_baseline: float | None,
    stereo_model: str | None,
    yolo: Path | None,
    mask_rcnn: Path | None,
    output_path: Path,
) -> None:
    """Rank the potholes in survey video, photos or stereo pairs."""
    validate_output_path(output_path)
    camera_options = {"height_m": camera_height, "pitch_deg": camera_pitch, "hfov_deg": camera_hfov}
    overrides: dict = {name: value for name, value in camera_options.items() if value is not None}
    camera = validate_camera(
        from_dict(Camera, overrides | {"calibrated": len(overrides) == len(camera_options)})
    )
    ensemble_config = EnsembleConfig(alpha=min_confidence, weighting=weighting)
    names, open_file = collect_local_files([*files, *tracks])
    if output_path.exists() and any(map(output_path.samefile, names)):
        raise InputError(f"--out would overwrite the input file {output_path}.")

    with ThreadPoolExecutor(1) as executor:
        detector_future = executor.submit(load_detector, yolo, mask_rcnn)
        # These are not lazy imports: they load now, in parallel with the detector.
        from inspection.exports.sightings import write_sightings
        from inspection.pipeline.deduplication import deduplicate_revisits
        from inspection.pipeline.mount_reports import add_mount_reports
        from inspection.pipeline.runner import process_segment
        from inspection.pipeline.segments import plan_segments

        footage = load_footage(
            names,
            open_file,
            clock_offset_s=clock_offset,
            start_times={
                name: start for path, start in start_times for name in names if path.samefile(name)
            },
            vehicle=vehicle,
            default_zone=get_localzone(),
            time_scale=time_lapse,
            assume_most_likely=True,
            calibration=build_rectified_calibration(stereo_focal, stereo_baseline),
        )
        segments = plan_segments(footage, open_file, camera, thorough, overrides)
    detector = replace(detector_future.result(), classifier_threshold=classifier_threshold)
    _report_files(add_mount_reports(footage, segments), tracks)
    sightings: list[Sighting] = []
    frame_results: list[FrameResult] = []
    frame_count = sum(len(segment.frame_infos) for segment in segments)
    with tqdm(total=frame_count, unit="frame", leave=False, mininterval=1) as progress_bar:
        for segment in segments:
            result = process_segment(
                segment, open_file, detector, ensemble_config, progress_bar.update, stereo_model
            )
            confirmed = (
                sighting for sighting in result.sightings if sighting.is_confirmed(ensemble_config)
            )
            sightings += [replace(sighting, views=sighting.views[:1]) for sighting in confirmed]
            frame_results += result.frame_results
    _report_unusable_frames(frame_results)
    _report_coverage_gaps(frame_results)
    sightings = deduplicate_revisits(sightings)
    write_sightings(sightings, output_path, ensemble_config)
    is_calibrated = all(
        segment.camera.calibrated or segment.frame_infos[0].depth_source for segment in segments
    )
    size_warning = "" if is_calibrated else " Sizes are rough without all three --camera options."
    click.echo(f"Potholes ranked in {output_path}: {len(sightings):,}.{size_warning}", err=True)
