"""Open local files, fingerprint their content, and define the input size limits.

Each limit is well above real use; docs/recording.md lists them.
"""

import hashlib
import io
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import BinaryIO

from inspection.capture.frame_types import OpenFile
from inspection.errors import InputError

MAX_FILE_BYTES = 64 * 2**30
MAX_PHOTO_BYTES = 256 * 2**20
MAX_LOG_BYTES = 512 * 2**20
MAX_CALIBRATION_BYTES = 2**20
MAX_VIDEO_PIXELS = 8192 * 4320
MAX_PHOTO_PIXELS = 120_000_000
MAX_VIDEO_S = 24 * 3600
MAX_FRAMES = 6_000_000
MAX_FIXES = 2_000_000

FINGERPRINT_BLOCK_COUNT = 8
FINGERPRINT_BLOCK_BYTES = 2**16


def get_stream_size(stream: BinaryIO) -> int:
    stream.seek(0, io.SEEK_END)
    size = stream.tell()
    stream.seek(0)
    return size


def compute_fingerprint(stream: BinaryIO) -> str:
    """Hash the size and a few blocks of `stream`, in constant time.

    A valid file and a corrupt copy can have the same fingerprint.
    """
    size = get_stream_size(stream)
    digest = hashlib.sha256(str(size).encode())
    for block in range(FINGERPRINT_BLOCK_COUNT):
        stream.seek(max(0, size - FINGERPRINT_BLOCK_BYTES) * block // (FINGERPRINT_BLOCK_COUNT - 1))
        digest.update(stream.read(FINGERPRINT_BLOCK_BYTES))
    return digest.hexdigest()


class DuplicateDetector:
    """Duplicate file detector, which reads a file in full only on a fingerprint collision."""

    def __init__(self, open_file: OpenFile) -> None:
        self._open_file = open_file
        self._names_by_fingerprint: dict[str, list[str]] = defaultdict(list)
        self._get_digest = cache(self._compute_digest)

    def find_original(self, name: str, stream: BinaryIO) -> str | None:
        """Return the name of an earlier file with identical bytes, or register `name` as new."""
        candidate_names = self._names_by_fingerprint[compute_fingerprint(stream)]
        for candidate_name in candidate_names:
            if self._get_digest(candidate_name) == self._get_digest(name):
                return candidate_name
        candidate_names.append(name)
        return None

    def _compute_digest(self, name: str) -> bytes:
        digest = hashlib.sha256()
        with self._open_file(name) as stream:
            while block := stream.read(2**22):
                digest.update(block)
        return digest.digest()


def collect_local_files(paths: Iterable[Path]) -> tuple[list[str], OpenFile]:
    """Return the file names under `paths`, searched recursively, and their opener."""
    files: list[Path] = []
    for path in map(Path, paths):
        if path.is_dir():
            files += sorted(child for child in path.rglob("*") if child.is_file())
        elif path.is_file():
            files.append(path)
        else:
            raise InputError(f"{path}: no such file or folder.")
    return list(dict.fromkeys(map(str, files))), open_local_file


def open_local_file(name: str) -> BinaryIO:
    return Path(name).open("rb")
