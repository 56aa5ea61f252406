"""Identify secondary cameras, previews and system files on a memory card by their names."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from inspection.capture.timestamps import parse_file_name_time_s, parse_path

SYSTEM_FILE_MESSAGE = "A thumbnail or housekeeping file, which the survey does not need."
PREVIEW_MESSAGE = "A low-resolution copy of another video."
SECONDARY_CAMERA_MESSAGE = (
    "From the dashcam's rear, side or cabin camera; only the front one is used."
)

SYSTEM_FILE_PATTERN = re.compile(r"\._.*|\.ds_store|thumbs\.db|desktop\.ini|.*\.(thm|3gf|aae|sav)")
TESLA_EVENT_FILES = ("thumb.png", "event.json", "event.mp4")
TESLA_STEM_PREFIX = r"\d{4}-\d\d-\d\d_\d\d-\d\d(-\d\d)?-"
SECONDARY_STEM_PATTERNS = {
    "Tesla": TESLA_STEM_PREFIX + r"(back|rear_view|cabin|(left|right)_(repeater|pillar))",
    "Nextbase": r"\d{6}_\d{6}_\d{3}_[rb][hl]",
    "70mai": r"(no|ev|pa|la)\d{8}-\d{6}-\d{6}[bcir]",
    "Vantrue": r"\d{8}_\d{6}_\d{4,5}_[enpt]_[bcd]",
    "BlackVue": r"\d{8}_\d{6}_[empn][ior][ls]?",
}
"""Stems that identify a secondary camera, even if the card has no matching front file."""
SECONDARY_STEM_PATTERN = re.compile("|".join(SECONDARY_STEM_PATTERNS.values()))
CHANNEL_PATTERNS = (
    (r"[\d_-][a-z]?f$", r"[\d_-][a-z]?[bir]$"),
    (r"[\d_-]a$", r"[\d_-][bc]$"),
    (r"(?<![a-z])front(?![a-z])", r"(?<![a-z])(rear|back|cabin|inside|interior)(?![a-z])"),
)
"""Front and secondary channel markers, for files whose names have the same time."""
SECONDARY_DIRECTORY_PATTERN = re.compile(r"(rear|back|cabin|inside|interior|[ri])")
PREVIEW_SUFFIXES = (".lrv", ".lrf", ".glv")
PREVIEW_MARKER_PATTERN = re.compile(r"(?<=\d_f)l$|(?<=\d)_(s|thm|small)$")
PREVIEW_DIRECTORY_PREFIX = ".s_"
"""70mai keeps the previews of `Front` in `.s_Front`."""


def find_redundant_files(names: Sequence[str]) -> dict[str, str]:
    """Return the skip reason, by name, of each system file, preview or secondary camera file."""
    paths = {name: parse_path(name.lower()) for name in names}
    return (
        dict.fromkeys(_find_previews(paths), PREVIEW_MESSAGE)
        | dict.fromkeys(_find_secondary_camera_files(paths), SECONDARY_CAMERA_MESSAGE)
        | dict.fromkeys(_find_system_files(paths), SYSTEM_FILE_MESSAGE)
    )


def _find_system_files(paths: Mapping[str, PurePath]) -> list[str]:
    tesla_directories = {
        path.parent for path in paths.values() if re.match(TESLA_STEM_PREFIX + "front", path.stem)
    }
    return [
        name
        for name, path in paths.items()
        if SYSTEM_FILE_PATTERN.fullmatch(path.name)
        or (path.name in TESLA_EVENT_FILES and path.parent in tesla_directories)
    ]


def _find_previews(paths: Mapping[str, PurePath]) -> list[str]:
    """Return the previews whose full-resolution video is also in `paths`."""
    preview_paths = {
        name: path
        for name, path in paths.items()
        if path.suffix in PREVIEW_SUFFIXES
        or path.parent.name.startswith(PREVIEW_DIRECTORY_PREFIX)
        or PREVIEW_MARKER_PATTERN.search(path.stem)
    }
    full_resolution_stems = {
        _normalize_stem(path.stem)
        for name, path in paths.items()
        if path.suffix in (".mp4", ".mov", ".ts") and name not in preview_paths
    }
    return [
        name
        for name, path in preview_paths.items()
        if _normalize_stem(path.stem) in full_resolution_stems
    ]


def _normalize_stem(stem: str) -> str:
    """Remove the quality marker from `stem`: GX010007 matches GL010007, and 1_FH matches 1_FL."""
    return re.sub(r"(?<=^g)[hxl]|(?<=\d_f)h$", "", PREVIEW_MARKER_PATTERN.sub("", stem))


def _find_secondary_camera_files(paths: Mapping[str, PurePath]) -> list[str]:
    """Return the files of secondary cameras. A generic name counts only beside a front file."""
    front_directory_parents = {
        path.parent.parent for path in paths.values() if path.parent.name in ("front", "f")
    }
    front_channels: set[tuple[int, float]] = set()
    secondary_channels = {}
    for name, path in paths.items():
        if not (time_s := parse_file_name_time_s(name)):
            continue
        for scheme, (front_pattern, secondary_pattern) in enumerate(CHANNEL_PATTERNS):
            if re.search(front_pattern, path.stem):
                front_channels |= {(scheme, time_s + offset_s) for offset_s in (-1, 0, 1)}
            elif re.search(secondary_pattern, path.stem):
                secondary_channels[name] = scheme, time_s
    return [
        name
        for name, path in paths.items()
        if SECONDARY_STEM_PATTERN.fullmatch(path.stem)
        or (
            SECONDARY_DIRECTORY_PATTERN.fullmatch(
                path.parent.name.removeprefix(PREVIEW_DIRECTORY_PREFIX)
            )
            and path.parent.parent in front_directory_parents
        )
        or secondary_channels.get(name) in front_channels
    ]
