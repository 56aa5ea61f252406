"""Group stereo files by file and directory name, and report why a group is unusable."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from inspection.capture.file_reports import FileKind, FileReport, FileStatus
from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.frame_types import DepthSource, DepthSourceKind, OpenFile, StereoCalibration
from inspection.capture.stereo.calibration import (
    CalibrationEntries,
    build_calibration,
    read_calibration_entries,
)
from inspection.capture.stereo.loader import has_raw_values, is_likely_stereo_pair, load_stereo_view
from inspection.capture.timestamps import parse_path
from inspection.errors import InputError

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".heic", ".avif", ".webp", ".tif", ".tiff", ".pfm"}
ROLE_PATTERNS: dict[DepthSourceKind | None, str] = {
    None: "left|rgb|colou?r|l|cam0|im0|image_0?2",
    DepthSourceKind.RIGHT: "right|r|cam1|im1|image_0?3",
    DepthSourceKind.DISPARITY: "disparity|disp",
    DepthSourceKind.DEPTH: "depth",
}
"""Name tokens by role, in priority order. The role None is the reference (left) image."""
ROLE_TOKEN_PATTERN = re.compile(f"(?<![a-z])({'|'.join(ROLE_PATTERNS.values())})(?![a-z])")

MAX_VALIDATED_PAIRS = 6
"""Maximum number of groups validated before one passes. The pipeline validates the rest."""
UNCALIBRATED_MESSAGE = (
    "Uncalibrated: stereo pictures need OpenCV's calibration file, or, if they are rectified, "
    "the focal length in pixels and the baseline."
)


@dataclass(frozen=True)
class StereoFileGroup:
    photo: str | None
    depth_files: dict[DepthSourceKind, str]


def _parse_role_and_group_key(name: str) -> tuple[DepthSourceKind | None, tuple[str, ...]]:
    """Return the role given by the last role token in `name`, and `name` without role tokens."""
    path = parse_path(re.sub("([a-z])([A-Z])", r"\1_\2", name).lower())
    directory, stem = path.parent.name, path.stem
    tokens = ROLE_TOKEN_PATTERN.findall(stem) or ROLE_TOKEN_PATTERN.findall(directory)
    # A depth or disparity token takes precedence, as in depth_left.png.
    roles = [
        candidate_role
        for token in tokens
        for candidate_role, pattern in ROLE_PATTERNS.items()
        if re.fullmatch(pattern, token)
    ]
    role = next(
        (
            candidate_role
            for candidate_role in roles
            if candidate_role in (DepthSourceKind.DISPARITY, DepthSourceKind.DEPTH)
        ),
        roles[-1] if roles else None,
    )
    key_tokens = re.findall(
        r"[^\W_]+",
        ROLE_TOKEN_PATTERN.sub("", directory) + "_in_" + ROLE_TOKEN_PATTERN.sub("", stem),
    )
    return role, (*path.parent.parent.parts, *key_tokens)


def is_named_left(name: str) -> bool:
    path = parse_path(name.lower())
    return "left" in ROLE_TOKEN_PATTERN.findall(f"{path.parent.name}/{path.stem}")


def group_stereo_files(names: Iterable[str]) -> Iterator[StereoFileGroup]:
    """Yield the image files of `names`, grouped by their names without role tokens."""
    groups_by_key: dict[tuple[str, ...], list[dict[DepthSourceKind | None, str]]] = defaultdict(
        list
    )
    for name in names:
        if parse_path(name).suffix.lower() in IMAGE_SUFFIXES:
            role, group_key = _parse_role_and_group_key(name)
            if not groups_by_key[group_key] or role in groups_by_key[group_key][-1]:
                groups_by_key[group_key].append({})
            next(group for group in groups_by_key[group_key][-2:] if role not in group)[role] = name
    for groups in groups_by_key.values():
        for group in filter(None, groups):
            yield StereoFileGroup(
                group.get(None), {role: name for role, name in group.items() if role}
            )


@dataclass
class StereoFiles:
    depth_sources_by_photo: dict[str, DepthSource] = field(default_factory=dict)
    file_reports: dict[str, FileReport] = field(default_factory=dict)
    """Reports of the files that are not read as standalone photos."""

    def reject_files(self, names: Sequence[str | None], message: str) -> None:
        for name in filter(None, names):
            self.file_reports[name] = FileReport(name, FileStatus.REJECTED, message, FileKind.PHOTO)

    def merge_file_reports(self, reports: Mapping[str, FileReport]) -> dict[str, FileReport]:
        """Merge `reports` with the stereo reports. A depth source inherits its photo's failure."""
        merged_reports = {**reports, **self.file_reports}
        for name, depth_source in self.depth_sources_by_photo.items():
            photo_report = reports[name]
            if photo_report.status in (FileStatus.USED, FileStatus.NEEDS_ANSWER):
                merged_reports[name] = replace(
                    photo_report,
                    message=f"{_describe_depth_source(depth_source)} {photo_report.message}",
                )
            else:
                merged_reports[depth_source.file] = replace(
                    merged_reports[depth_source.file], status=photo_report.status
                )
        return merged_reports


def _describe_depth_source(depth_source: DepthSource) -> str:
    kind = (
        "A stereo pair"
        if depth_source.kind == DepthSourceKind.RIGHT
        else f"Measured by {depth_source.kind}"
    )
    return f"{kind}, with {parse_path(depth_source.file).name}."


def _read_calibrations(
    names: Sequence[str], open_file: OpenFile, reports: dict[str, FileReport]
) -> dict[PurePath, StereoCalibration | str]:
    """Return each directory's calibration or error message, and add to `reports`.

    A directory's files are merged, since OpenCV's sample program writes two files.
    """
    files_by_directory = defaultdict(list)
    for name in names:
        if parse_path(name).suffix.lower() not in {*IMAGE_SUFFIXES, ".mp4", ".mov"}:
            with open_file(name) as stream:
                if detect_file_type(stream) is FileType.STEREO_CALIBRATION:
                    files_by_directory[parse_path(name).parent].append(name)
    calibrations: dict[PurePath, StereoCalibration | str] = {}
    for directory, files in files_by_directory.items():
        try:
            calibrations[directory] = calibration = build_calibration(
                _merge_calibration_files(files, open_file)
            )
            baseline = (
                f", baseline {1000 * calibration.baseline_m:.1f} mm"
                if calibration.baseline_m
                else ""
            )
            status, message = (
                FileStatus.USED,
                f"Focal length {calibration.focal_px:.0f} px{baseline}.",
            )
        except InputError as error:
            calibrations[directory] = (
                f"Uncalibrated, as {parse_path(files[0]).name} can't be used. {error}"
            )
            status, message = FileStatus.REJECTED, str(error)
        reports |= {name: FileReport(name, status, message, FileKind.CALIBRATION) for name in files}
    return calibrations


def _merge_calibration_files(files: Sequence[str], open_file: OpenFile) -> CalibrationEntries:
    merged: CalibrationEntries = {}
    for name in files:
        with open_file(name) as stream:
            for key, numbers in read_calibration_entries(stream).items():
                if merged.setdefault(key, numbers) != numbers:
                    raise InputError(f"Two calibrations in one folder disagree about {key}.")
    return merged


def _build_depth_source(
    photo: str, group: StereoFileGroup, calibrations: Mapping[PurePath, StereoCalibration | str]
) -> DepthSource:
    """Build a depth source with the nearest ancestor directory's calibration, or the only one."""
    fallback = next(iter(calibrations.values())) if len(calibrations) == 1 else UNCALIBRATED_MESSAGE
    calibration = next(
        (
            calibrations[directory]
            for directory in parse_path(photo).parents
            if directory in calibrations
        ),
        fallback,
    )
    if isinstance(calibration, str):
        raise InputError(calibration)
    kind = min(group.depth_files, key=list(ROLE_PATTERNS).index)
    if kind != DepthSourceKind.DEPTH and not calibration.baseline_m:
        raise InputError("Uncalibrated: the stereo baseline is not given.")
    return DepthSource(group.depth_files[kind], kind, calibration)


def _is_stereo_group(group: StereoFileGroup, open_file: OpenFile) -> bool:
    """Return whether `group` has stereo content, since any photo may be named left or right."""
    if group.photo and DepthSourceKind.RIGHT in group.depth_files:
        return is_likely_stereo_pair(
            group.photo, group.depth_files[DepthSourceKind.RIGHT], open_file
        )
    with open_file(next(iter(group.depth_files.values()))) as stream:
        return has_raw_values(stream)


def discover_stereo_files(
    names: Sequence[str], open_file: OpenFile, calibration_override: StereoCalibration | None
) -> StereoFiles:
    stereo_files = StereoFiles()
    names = [name for name in dict.fromkeys(names) if parse_path(name).name[:2] != "._"]
    calibrations = _read_calibrations(names, open_file, stereo_files.file_reports)
    groups = list(group_stereo_files(names))
    if calibration_override or not any(group.depth_files for group in groups):
        reason = (
            "the calibration was typed in"
            if calibration_override
            else "no picture is named as a stereo partner"
        )
        for name in stereo_files.file_reports:
            stereo_files.file_reports[name] = FileReport(
                name, FileStatus.SKIPPED, f"Not used: {reason}.", FileKind.CALIBRATION
            )
    calibrations = {parse_path(""): calibration_override} if calibration_override else calibrations
    complete_groups = [group for group in groups if group.photo and group.depth_files]
    if not (
        calibrations
        or any(
            _is_stereo_group(group, open_file) for group in complete_groups[:MAX_VALIDATED_PAIRS]
        )
    ):
        return stereo_files
    remaining_checks = MAX_VALIDATED_PAIRS
    for group in groups:
        photo, files = group.photo, [group.photo, *group.depth_files.values()]
        if not (photo and group.depth_files):
            if not photo or is_named_left(photo):
                stereo_files.reject_files(
                    files, "Mismatched: the other picture of its stereo pair is missing."
                )
            continue
        try:
            depth_source = _build_depth_source(photo, group, calibrations)
            if remaining_checks:
                remaining_checks -= 1
                load_stereo_view(photo, depth_source, open_file)
                remaining_checks = 0
        except InputError as error:
            stereo_files.reject_files(files, str(error))
            continue
        stereo_files.depth_sources_by_photo[photo] = depth_source
        for name in group.depth_files.values():
            status = FileStatus.USED if name == depth_source.file else FileStatus.SKIPPED
            stereo_files.file_reports[name] = FileReport(
                name, status, f"Goes with {parse_path(photo).name}.", FileKind.PHOTO
            )
    return stereo_files
