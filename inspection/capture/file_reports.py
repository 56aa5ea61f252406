"""Per-file status reports, with messages for the user who uploaded the files."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class FileKind(StrEnum):
    VIDEO = "video"
    PHOTO = "photo"
    TRACK = "track"
    CALIBRATION = "rig"


class FileStatus(StrEnum):
    USED = "used"
    DUPLICATE = "duplicate"
    SKIPPED = "skipped"
    """The file is valid, but the survey does not need it."""
    REJECTED = "refused"
    NEEDS_ANSWER = "needs an answer"
    """Geotagging waits for this file's start time or, for a log, for the survey's vehicle."""


@dataclass(frozen=True)
class StartTimeChoice:
    """A candidate start time, from one interpretation of a camera's clock."""

    label: str
    start: datetime
    has_timezone: bool = True
    """False if `start` is a reading of the track's naive clock, although it is labeled UTC."""


@dataclass(frozen=True)
class FileReport:
    file: str
    status: FileStatus
    message: str
    kind: FileKind | None = None
    choices: tuple[StartTimeChoice, ...] = ()
    """Candidate start times, most likely first."""
    vehicles: tuple[str, ...] = ()
    """The vehicles that a log offers, if there are several."""
