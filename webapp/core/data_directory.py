"""The data directory of an installation, and the secret key stored in it."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def get_default_data_directory() -> Path:
    """Return `data` in a checkout, or else a per-user directory, which survives upgrades."""
    in_checkout = (ROOT / "manage.py").exists() and (ROOT / "pyproject.toml").exists()
    return ROOT / "data" if in_checkout else Path.home() / ".local/share/roadmend"


def restrict_permissions(directory: Path) -> None:
    """Create `directory` if needed and set its mode to 0700, even if the user created it."""
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.suppress(PermissionError):  # A shared volume keeps its owner's permissions.
        directory.chmod(0o700)


def load_or_create_secret_key(directory: Path) -> str:
    """Return the secret key stored in `directory`, creating it on first use.

    Hard-linking a complete file is atomic, so concurrent processes agree on one key.
    """
    path = directory / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=directory) as temporary_file:
            temporary_file.write(secrets.token_urlsafe(50))
            temporary_file.flush()
            with contextlib.suppress(FileExistsError):
                os.link(temporary_file.name, path)
    return path.read_text().strip()
