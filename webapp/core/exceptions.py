"""Edit conflicts, and detection of a temporarily unavailable service from an exception."""

import errno
from collections.abc import Sequence

from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError
from django.db import IntegrityError, InterfaceError, OperationalError

from inspection.errors import InputError

DISK_FULL_MESSAGE = "A disk is full."
NOT_FOUND_ERROR_CODES = ("404", "NoSuchKey")


class ServiceUnavailableError(Exception):
    """A service that every job depends on is unavailable. The message is shown to users."""


def describe_outage(error: BaseException | None) -> str | None:
    """Return a user-facing description of the outage, or None if `error` is not transient."""
    if isinstance(error, ServiceUnavailableError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL_MESSAGE
    if isinstance(error, OperationalError | InterfaceError):
        return _describe_database_outage(error.__cause__)
    if isinstance(error, BotoCoreError | ClientError) and not (
        is_not_found_error(error) or isinstance(error, ParamValidationError)
    ):
        return "The file storage is not answering."
    return None


def is_not_found_error(error: BaseException) -> bool:
    """Return whether `error` means that the file does not exist in storage."""
    if isinstance(error, ClientError):
        return error.response["Error"]["Code"] in NOT_FOUND_ERROR_CODES
    return isinstance(error, FileNotFoundError)


def is_write_conflict(error: BaseException) -> bool:
    """Return whether `error` is a unique or foreign key violation."""
    conflict_codes = ("SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_FOREIGNKEY", "23505", "23503")
    return isinstance(error, IntegrityError) and _get_error_code(error.__cause__) in conflict_codes


def _get_error_code(cause: BaseException | None) -> str | None:
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)


def _describe_database_outage(cause: BaseException | None) -> str | None:
    """Classify `cause` by SQLite error name or SQLSTATE class. A lost connection has neither."""
    code = _get_error_code(cause) or "08"
    if code in ("SQLITE_FULL", "53100"):
        return DISK_FULL_MESSAGE
    transient_codes = (
        "SQLITE_BUSY",
        "SQLITE_IOERR",
        "SQLITE_CANTOPEN",
        "08",
        "40",
        "53",
        "57",
        "58",
    )
    return "The database is not answering." if code.startswith(transient_codes) else None


class ConflictError(InputError):
    """A concurrent edit conflicts with the request, so nothing was changed."""


class ConfirmationRequiredError(ConflictError):
    """The request is probably a mistake, and is applied only if repeated with `confirmed`."""

    def __init__(self, message: str, links: Sequence[dict[str, str]] = ()) -> None:
        super().__init__(message)
        self.links = links
        """The `text` and `url` of each page that offers an alternative."""
