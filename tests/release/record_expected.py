"""Record what release 0.1.0 returns for the fixture, as the tests' expected values.

The fixture is frozen: if a test fails, fix the code or add a migration. To extend the fixture,
install commit bf22d9c in a Python 3.14 environment, and run from this repository's root:

    RELEASE_PYTHON -P tests/release/0.1.0/generate_data.py
    .venv/bin/python -m tests.release.record_expected RELEASE_PYTHON
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import snapshots
from tests.release.installation import FIXTURE_DIRECTORY, Installation


def save_expected(name, values):
    """Write one line for each top-level key, or for each path and component of the schema."""

    def format_json(value, depth):
        if not (depth and value and isinstance(value, dict)):
            return json.dumps(value, ensure_ascii=False)
        lines = (
            f"{json.dumps(key)}: {format_json(item, depth - 1)}" for key, item in value.items()
        )
        return "{\n" + ",\n".join(lines) + "\n}"

    text = format_json(values, 3 if name == "openapi" else 1)
    (FIXTURE_DIRECTORY / f"{name}.json").write_text(text + "\n")


def record_expected(release_python):
    with TemporaryDirectory() as name, Installation(Path(name), python=release_python) as release:
        release.start_server()
        save_expected("openapi", snapshots.read_schema(release))
        save_expected("stored_data", snapshots.read_stored_data(release))
        save_expected("export_columns", snapshots.read_export_columns(release))
        with ThreadPoolExecutor() as executor:
            options = executor.submit(snapshots.read_command_options, release)
            columns = executor.submit(snapshots.read_command_columns, release)
            release.retry_and_run_jobs()
        save_expected("command_options", options.result())
        save_expected("command_columns", columns.result())
        save_expected("job_results", snapshots.read_job_results(release))
        save_expected("undo_results", snapshots.undo_changes(release))


if __name__ == "__main__":
    record_expected(sys.argv[1])
