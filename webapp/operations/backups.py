"""Backup and restore. A backup directory holds a database snapshot, its files and custom models."""

import gzip
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from django.utils._os import safe_join

from inspection.errors import InputError
from inspection.serialization import Key, from_dict, serializable
from webapp.accounts.models import User
from webapp.core.exceptions import is_not_found_error
from webapp.core.storage import open_stored_file
from webapp.operations import database_dump, sequences, services
from webapp.surveys.models import Survey

MANIFEST_FILE_NAME = "manifest.json"
TABLES_FILE_NAME = "tables.jsonl.gz"
COPY_CHUNK_BYTES = 2**24

ProgressCallback = Callable[[list[str], str], Iterable[str]]
"""Takes storage keys and a step label, and yields the keys while reporting progress."""


@serializable
@dataclass(frozen=True)
class Backup:
    directory: Annotated[Path, Key("folder")]
    files: Annotated[dict[str, str], Key("files")]
    """Each stored file's SHA-256."""
    migrations: Annotated[database_dump.Migrations, Key("migrations")]
    tables_digest: Annotated[str, Key("tables_digest")]
    missing: Annotated[list[str], Key("missing")]
    """Keys that the database references but the storage did not contain."""
    last_ids: Annotated[dict[str, int], Key("last_ids")] = field(default_factory=dict)
    """The last assigned id by table name. Backups of release 0.1.0 have none."""

    def get_file_path(self, key: str) -> Path:
        return _get_file_path(self.directory, key)


def _get_file_path(directory: Path, key: str) -> Path:
    return Path(safe_join(directory / "files", key))


def _compute_digest(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def find_latest_backup(directory: Path) -> Backup | None:
    """Return the newest backup in `directory`, or `directory` itself if it is a backup."""
    manifest_paths = [*directory.glob(MANIFEST_FILE_NAME)] or sorted(
        directory.glob(f"roadmend-*/{MANIFEST_FILE_NAME}")
    )
    if not manifest_paths:
        return None
    try:
        manifest = json.loads(manifest_paths[-1].read_bytes())
        manifest["migrations"] = list(map(tuple, manifest["migrations"]))
        return from_dict(Backup, manifest | {"folder": manifest_paths[-1].parent})
    except (ValueError, TypeError, KeyError) as error:
        raise InputError(f"{manifest_paths[-1]} is corrupt or is not a backup manifest.") from error


def create_backup(parent: Path, progress: ProgressCallback) -> Backup:
    """Create a backup in a new subdirectory of `parent`, never modifying an earlier one."""
    if not (migrations := database_dump.get_applied_migrations()):
        raise InputError(
            f"Data directory {settings.DATA_DIRECTORY} has no installation to back up."
        )
    if (parent / MANIFEST_FILE_NAME).exists():
        raise InputError(f"{parent} is itself a backup. Pass its parent directory.")
    name = f"roadmend-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%fZ}"
    staging_directory = parent / f"unfinished-{name}"
    previous_backup = None
    with suppress(InputError):  # A corrupt previous backup must not prevent a new one.
        previous_backup = find_latest_backup(parent)
    staging_directory.mkdir(0o700, parents=True)
    try:
        digests, missing_keys = _copy_tables_and_files(
            staging_directory, migrations, previous_backup, progress
        )
        if settings.MODEL_DIRECTORY.is_dir():
            shutil.copytree(settings.MODEL_DIRECTORY, staging_directory / "models")
        manifest: dict[str, Any] = {
            "migrations": migrations,
            "files": digests,
            "missing": missing_keys,
            "last_ids": sequences.read_sequences(),
        }
        manifest["tables_digest"] = _compute_digest(staging_directory / TABLES_FILE_NAME)
        (staging_directory / MANIFEST_FILE_NAME).write_text(
            json.dumps(manifest, indent=1), encoding="utf-8"
        )
        os.sync()
    except BaseException:
        shutil.rmtree(staging_directory)
        raise
    return from_dict(Backup, manifest | {"folder": staging_directory.rename(parent / name)})


def _copy_tables_and_files(
    staging_directory: Path,
    migrations: database_dump.Migrations,
    previous_backup: Backup | None,
    progress: ProgressCallback,
) -> tuple[dict[str, str], list[str]]:
    """Dump the tables and copy their files; return the digests by key and the missing keys.

    Stored files are immutable, but one may be deleted before it is copied. The dump is then
    repeated until every referenced file is either copied or was already missing.
    """
    digests: dict[str, str] = {}
    known_missing_keys: set[str] = set()
    while True:
        with gzip.open(
            staging_directory / TABLES_FILE_NAME, "wt", compresslevel=3, encoding="utf-8"
        ) as output_stream:
            referenced_keys = database_dump.dump_tables(migrations, output_stream)
        for key in progress(sorted(referenced_keys - digests.keys()), "Copying files"):
            if digest := _copy_file(key, _get_file_path(staging_directory, key), previous_backup):
                digests[key] = digest
        if (missing_keys := referenced_keys - digests.keys()) <= known_missing_keys:
            break
        known_missing_keys |= missing_keys
    for key in digests.keys() - referenced_keys:
        _get_file_path(staging_directory, key).unlink()
    return {key: digests[key] for key in sorted(referenced_keys - missing_keys)}, sorted(
        missing_keys
    )


def _copy_file(key: str, path: Path, previous_backup: Backup | None) -> str | None:
    """Copy the stored file `key` to `path`; return its SHA-256, or None if it does not exist.

    An intact copy in `previous_backup` is hard-linked instead, to save disk space.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if previous_backup and key in previous_backup.files:
        with suppress(OSError):
            if _compute_digest(previous_backup.get_file_path(key)) == previous_backup.files[key]:
                path.hardlink_to(previous_backup.get_file_path(key))
                return previous_backup.files[key]
    digest = hashlib.sha256()
    try:
        with open_stored_file(key) as source, path.open("wb") as destination:
            while chunk := source.read(COPY_CHUNK_BYTES):
                digest.update(chunk)
                destination.write(chunk)
    except Exception as error:
        if not is_not_found_error(error):
            raise
        path.unlink(missing_ok=True)
        return None
    return digest.hexdigest()


def verify_backup(directory: Path, progress: ProgressCallback) -> Backup:
    if (backup := find_latest_backup(directory)) is None:
        raise InputError(f"{directory} holds no backup.")
    _verify_file(backup.directory / TABLES_FILE_NAME, backup.tables_digest)
    for key in progress(list(backup.files), "Checking files"):
        _verify_file(backup.get_file_path(key), backup.files[key])
    return backup


def _verify_file(path: Path, expected_digest: str) -> None:
    if not (path.is_file() and _compute_digest(path) == expected_digest):
        raise InputError(f"The backup is damaged: {path} is missing or has changed.")


def _is_installation_in_use() -> bool:
    """Return whether a user has signed in or a survey exists (the demo's needs no sign-in)."""
    if Survey._meta.db_table not in connection.introspection.table_names():
        return False
    return bool(User.objects.exclude(last_login=None).exists() or Survey.objects.exists())


def restore_backup(directory: Path, progress: ProgressCallback) -> Backup:
    """Restore the newest backup in `directory` into an unused installation.

    The tables are loaded last, in one transaction, so an interrupted restore can be rerun.
    """
    if _is_installation_in_use():
        raise InputError("This install is in use. Restore into an empty data folder or database.")
    backup = verify_backup(directory, progress)
    # Reject a backup from a newer release before the slow file copy.
    database_dump.get_historical_models(backup.migrations)
    services.prepare_storage()
    for key in progress(list(backup.files), "Restoring files"):
        default_storage.delete(key)
        with backup.get_file_path(key).open("rb") as content:
            default_storage.save(key, File(content))
    if (backup.directory / "models").is_dir():
        shutil.copytree(backup.directory / "models", settings.MODEL_DIRECTORY, dirs_exist_ok=True)
    with gzip.open(backup.directory / TABLES_FILE_NAME, "rt", encoding="utf-8") as lines:
        database_dump.load_tables(backup.migrations, lines, backup.last_ids)
    services.prepare_services()
    return backup
