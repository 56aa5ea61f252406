"""Chunked file uploads. The offset advances only after the bytes are synced to disk."""

import fcntl
import hashlib
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import F, QuerySet, Sum
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from rest_framework.exceptions import APIException, NotFound

from inspection.capture.file_io import MAX_FILE_BYTES
from inspection.errors import InputError
from webapp.core.demo_mode import reject_upload_in_demo
from webapp.jobs.file_deletion import delete_files_on_commit
from webapp.surveys import originals
from webapp.surveys.models import Survey, SurveyFile

BLOCK_BYTES = 4 * 2**20
"""Maximum bytes buffered in memory. Stored digests chain blocks of this size: never change it."""
MAX_NAME_LENGTH = 380


class FileTooLargeError(APIException):
    status_code = 413


class InsufficientStorageError(APIException):
    status_code = 507


class UploadConflictError(APIException):
    status_code = 409


def get_partial_path(file: SurveyFile) -> Path:
    return Path(settings.UPLOAD_DIRECTORY, str(file.pk))


def begin_upload(
    survey: Survey,
    name: str,
    size: int,
    source: str = "",
    *,
    metadata: str = "",
    simulated: bool = False,
) -> SurveyFile:
    """Create an upload. `name` may contain directories, but is never used as a filesystem path."""
    if not simulated:
        reject_upload_in_demo()
    name = "/".join(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))
    if not name or len(name) > MAX_NAME_LENGTH or re.search(r"[\x00-\x1f]", name + source):
        raise InputError(f"A file needs a name of 1 to {MAX_NAME_LENGTH} printable characters.")
    if size > MAX_FILE_BYTES:
        raise FileTooLargeError(
            f"{name} is {filesizeformat(size)}, over the limit of "
            f"{filesizeformat(MAX_FILE_BYTES)} a file."
        )
    with transaction.atomic():
        survey = Survey.objects.select_for_update().only("state").get(pk=survey.pk)
        if survey.is_busy:
            raise UploadConflictError(
                "This survey is being processed. Add files when it has finished."
            )
        if survey.files.count() >= settings.MAX_SURVEY_FILES:
            raise FileTooLargeError(f"A survey holds at most {settings.MAX_SURVEY_FILES:,} files.")
        _check_disk_space(name, size)
        # A duplicate name gets a directory prefix, so it still matches its sidecar file.
        names = (
            name if copy_number == 1 else f"({copy_number})/{name}" for copy_number in count(1)
        )
        name = next(name for name in names if not survey.files.filter(name=name).exists())
        file = survey.files.create(
            name=name, size=size, source=source[-600:], upload_metadata=metadata
        )
    return finalize_upload(file)


def _check_disk_space(name: str, size: int) -> None:
    active_uploads = SurveyFile.objects.filter(
        state=SurveyFile.State.UPLOADING, touched_at__gt=timezone.now() - timedelta(minutes=10)
    )
    reserved_bytes = active_uploads.aggregate(remaining=Sum(F("size") - F("received"), default=0))[
        "remaining"
    ]
    available_bytes = (
        shutil.disk_usage(settings.UPLOAD_DIRECTORY).free - reserved_bytes - settings.MIN_FREE_BYTES
    )
    if size > available_bytes:
        raise InsufficientStorageError(
            f"The server’s disk is short: {name} needs {filesizeformat(size)}, "
            f"and there is room for {filesizeformat(max(available_bytes, 0))}."
        )


def append_bytes(file: SurveyFile, offset: int, read: Callable[[int], bytes]) -> SurveyFile:
    """Append the bytes from `read` to `file` at `offset`.

    No lock is held during `read`, so a dead connection cannot block a resumed upload.
    """
    if offset != file.received:
        raise UploadConflictError(f"Upload-Offset is {offset}; expected {file.received}.")
    while offset < file.size and (chunk := read(min(BLOCK_BYTES, file.size - offset))):
        with _lock_partial_file(file) as stream:
            if offset != file.received:
                raise UploadConflictError("Another connection has taken this upload over.")
            _write_chunk(file, stream, chunk)
        offset += len(chunk)
    return finalize_upload(file)


def upload_file(survey: Survey, name: str, size: int, read: Callable[[int], bytes]) -> SurveyFile:
    return append_bytes(begin_upload(survey, name, size), 0, read)


def finalize_upload(file: SurveyFile) -> SurveyFile:
    """Move a complete upload into storage. After a crash, the next request repeats this."""
    if file.state == SurveyFile.State.UPLOADING and file.received == file.size:
        with _lock_partial_file(file):
            if file.state == SurveyFile.State.UPLOADING:
                _store_upload(file)
        get_partial_path(file).unlink(missing_ok=True)
    return file


@contextmanager
def _lock_partial_file(file: SurveyFile) -> Iterator[BinaryIO]:
    get_partial_path(file).touch()
    with get_partial_path(file).open("r+b") as stream:
        fcntl.flock(stream, fcntl.LOCK_EX)
        try:
            file.refresh_from_db()
        except SurveyFile.DoesNotExist as error:
            get_partial_path(file).unlink(missing_ok=True)
            raise NotFound("This upload has been removed.") from error
        yield stream


def _check_partial_file(file: SurveyFile) -> None:
    if get_partial_path(file).stat().st_size < file.received:
        _get_file_queryset(file).update(received=0, digest="")
        raise UploadConflictError(
            "The server no longer has the first part of this upload. Send it again."
        )


def _write_chunk(file: SurveyFile, stream: BinaryIO, chunk: bytes) -> None:
    _check_partial_file(file)
    stream.seek(file.received)
    stream.write(chunk)
    stream.flush()
    os.fsync(stream.fileno())
    hashed_bytes = stream.seek(file.received - file.received % BLOCK_BYTES)
    file.received += len(chunk)
    while hashed_bytes + BLOCK_BYTES <= file.received or hashed_bytes < file.received == file.size:
        digest = hashlib.sha256(file.digest.encode())
        digest.update(stream.read(BLOCK_BYTES))
        file.digest = digest.hexdigest()
        hashed_bytes += BLOCK_BYTES
    _get_file_queryset(file).update(
        received=file.received, digest=file.digest, touched_at=timezone.now()
    )


def _build_storage_key(file: SurveyFile) -> str:
    return f"originals/{file.pk.hex[:2]}/{file.pk.hex}"


def _store_upload(file: SurveyFile) -> None:
    file.state = SurveyFile.State.RECEIVED
    with transaction.atomic():
        identical_files = SurveyFile.objects.select_for_update().filter(
            digest=file.digest, size=file.size
        )
        if key := identical_files.exclude(original="").values_list("original", flat=True).first():
            file.original = key
            _get_file_queryset(file).update(state=file.state, original=key)
            return
    file.original = key = _build_storage_key(file)
    if not (default_storage.exists(key) and default_storage.size(key) == file.size):
        default_storage.delete(
            key
        )  # An interrupted cross-device copy may have left a partial file.
        _check_partial_file(file)
        originals.store_original(get_partial_path(file), key)
    if not _get_file_queryset(file).update(state=file.state, original=key):
        delete_files_on_commit([key])


def _get_file_queryset(file: SurveyFile) -> QuerySet[SurveyFile]:
    return SurveyFile.objects.filter(pk=file.pk)


@transaction.atomic
def discard_uploads(files: QuerySet[SurveyFile]) -> None:
    keys = list(files.values_list("original", flat=True))
    for file in files.filter(state=SurveyFile.State.UPLOADING):
        get_partial_path(file).unlink(missing_ok=True)
        keys.append(_build_storage_key(file))  # A crash may have left it stored but unreferenced.
    files.delete()
    delete_files_on_commit(keys)
