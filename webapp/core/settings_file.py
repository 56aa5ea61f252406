"""Load settings.env into the process environment."""

import os
from io import StringIO
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream

from inspection.capture.text import decode_text


def load_settings_file(path: Path, prefix: str) -> None:
    """Set the variables in `path` that the environment lacks, uppercasing names with `prefix`.

    `dotenv.load_dotenv` would skip an invalid line, and expand `${...}` in a password.
    """
    values = {}
    for name, value, original, is_invalid in parse_stream(StringIO(decode_text(path.read_bytes()))):
        if name is None and not is_invalid:
            continue
        if name is None or value is None or not name.isidentifier():
            leading_whitespace = original.string.removesuffix(original.string.lstrip())
            line_number = original.line + leading_whitespace.count("\n")
            # The line itself is omitted, since it may contain a password.
            raise ImproperlyConfigured(
                f"{path}, line {line_number}: expected NAME=value, or a comment that starts with #."
            )
        values[name.upper() if name.upper().startswith(prefix) else name] = value
    for name, value in values.items():
        os.environ.setdefault(name, value)
