"""Photo input for commands, from files or directories."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
lazy import numpy as np
lazy from tqdm import tqdm

from inspection.errors import InputError
lazy from inspection.capture.photos import decode_photo

PHOTO_SUFFIXES = {".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp"}


def _find_photo_files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        photo_paths = [
            candidate
            for candidate in sorted(path.rglob("*"))
            if candidate.suffix.lower() in PHOTO_SUFFIXES
            and candidate.is_file()
            and candidate.name[0] != "."
        ]
        if path.is_dir() and not photo_paths:
            raise InputError(f"{path} contains no photos.")
        files += photo_paths or [path]
    return list(dict.fromkeys(files))


def iter_photos(paths: Sequence[Path]) -> Iterator[tuple[str, np.ndarray]]:
    """Yield each photo's path and upright RGB pixels, showing progress on standard error.

    Unreadable photos are skipped and reported. Raise InputError if every photo is unreadable.
    """
    photo_paths = _find_photo_files(paths)
    error_messages = []
    for path in tqdm(photo_paths, unit="photo", delay=2, leave=False):
        try:
            with path.open("rb") as stream:
                photo = decode_photo(stream)
        except OSError as error:
            error_messages.append(f"{path} cannot be read: {error.strerror}.")
            continue
        if photo is None:
            error_messages.append(f"{path} cannot be decoded as a photo.")
        else:
            yield str(path), photo.to_rgb()
    if len(error_messages) == len(photo_paths):
        raise InputError(f"No photo is readable. {error_messages[0]}")
    for message in error_messages:
        click.echo(f"Skipped: {message}", err=True)
