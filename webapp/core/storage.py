"""Random access to stored files, in the data directory or in an S3 bucket."""

import io
from pathlib import Path
from typing import Any, BinaryIO

from django.core.files.storage import FileSystemStorage, default_storage

REMOTE_READ_BYTES = 2**20


def open_stored_file(key: str) -> BinaryIO:
    if isinstance(default_storage, FileSystemStorage):
        return Path(default_storage.path(key)).open("rb")
    bucket = default_storage.bucket  # type: ignore[attr-defined]  # The backend is S3Storage.
    return io.BufferedReader(RemoteFile(bucket.Object(key)), REMOTE_READ_BYTES)


class RemoteFile(io.RawIOBase):
    """An S3 object read through range requests; S3Storage would download all of it first."""

    def __init__(self, s3_object: Any) -> None:
        self._s3_object = s3_object
        self._position = 0
        self._failure: Exception | None = None
        self._size: int = s3_object.content_length

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = max(0, (0, self._position, self._size)[whence] + offset)
        return self._position

    def readall(self) -> bytes:
        return self.read(max(0, self._size - self._position)) or b""

    def readinto(self, buffer: Any) -> int:
        last_byte = min(self._position + len(buffer), self._size) - 1
        if last_byte < self._position or self._failure:
            return 0
        try:
            data = self._s3_object.get(Range=f"bytes={self._position}-{last_byte}")["Body"].read()
        except Exception as error:
            self._failure = error
            return 0
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def close(self) -> None:
        """Raise any deferred read error, which a decoder would have misreported as corruption."""
        super().close()
        failure, self._failure = self._failure, None
        if failure:
            raise failure
