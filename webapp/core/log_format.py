"""The log formatter and filter. Only the first line of a record starts in the first column."""

import logging
import re

CONTROL_CHARACTER_PATTERN = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def _escape_control_characters(text: str) -> str:
    return CONTROL_CHARACTER_PATTERN.sub(lambda match: ascii(match[0])[1:-1], text)


class EscapingFormatter(logging.Formatter):
    """Escapes messages and indents tracebacks, so that user input cannot forge a record."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _escape_control_characters(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        return "\n  ".join(map(_escape_control_characters, super().format(record).split("\n")))


class ClientErrorFilter(logging.Filter):
    """Removes the traceback from the record of a 4xx response, which is not a server fault."""

    def filter(self, record: logging.LogRecord) -> bool:
        if 400 <= getattr(record, "status_code", 0) < 500:
            record.exc_info = record.exc_text = None
        return True
