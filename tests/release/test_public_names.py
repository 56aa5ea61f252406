"""No public name of release 0.1.0 has been removed. New names may be added."""

import pytest

from tests.release import snapshots
from tests.release.installation import Installation, load_expected

# Variable: (a value, the text that it must produce in the settings).
VARIABLES = {
    "URL": ("https://roads.invalid", "https://roads.invalid"),
    "TIME_ZONE": ("Pacific/Chatham", "Pacific/Chatham"),
    "UNITS": ("imperial", "'imperial'"),
    "MAP_TILES": ("https://tiles.invalid/{z}/{x}/{y}.png", "tiles.invalid"),
    "MAP_ATTRIBUTION": ("test-attribution", "test-attribution"),
    "MODELS": ("test-model-directory", "test-model-directory"),
    "MIN_FREE_GB": ("0.0123", "= 12300000"),
    "UPLOAD_EXPIRY_DAYS": ("4321", "= 4321"),
    "LEASE_S": ("5432", "= 5432"),
    "STALL_S": ("6543", "= 6543"),
    "SECRET_KEY": ("test-signing-key", "test-signing-key"),
    "LOG_LEVEL": ("CRITICAL", "'CRITICAL'"),
    "DEBUG": ("1", "\nDEBUG = True"),
    "DATABASE_URL": ("postgres://database.invalid/roadmend", "database.invalid"),
    "BROKER_URL": ("redis://broker.invalid/0", "broker.invalid"),
    "S3_BUCKET": ("test-bucket", "test-bucket"),
    "S3_ACCESS_KEY": ("test-access-key", "test-access-key"),
    "S3_SECRET_KEY": ("test-secret-key", "test-secret-key"),
    "S3_ENDPOINT": ("http://storage.invalid", "storage.invalid"),
    "S3_REGION": ("test-region", "test-region"),
}


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("release")) as installation:
        installation.start_server()
        yield installation


def list_schema_names(node, path=""):
    """Flatten an OpenAPI document into its keys, references, types and enum values."""
    if isinstance(node, list):
        for item in node:
            is_parameter = isinstance(item, dict) and "in" in item
            suffix = f" {item['in']}:{item['name']}" if is_parameter else ""
            yield from list_schema_names(item, path + suffix)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key in ("allOf", "oneOf"):  # Adding a description wraps a $ref in allOf.
                yield from list_schema_names(value, path)
            elif isinstance(value, dict | list):
                yield f"{path} {key}"
                yield from list_schema_names(value, f"{path} {key}")
            elif key in ("$ref", "type", "format", "operationId"):
                yield f"{path} {key}={value}"
    else:
        yield f"{path}={node}"


def assert_no_name_removed(actual, expected):
    removed = [
        (group, name) for group in expected for name in expected[group] if name not in actual[group]
    ]
    assert removed == []


def test_openapi_schema_keeps_every_name(installation):
    actual = set(list_schema_names(snapshots.read_schema(installation)))
    assert sorted(set(list_schema_names(load_expected("openapi"))) - actual) == []


def test_exports_keep_every_column(installation):
    actual = snapshots.read_export_columns(installation)
    assert_no_name_removed(actual, load_expected("export_columns"))


def test_commands_keep_every_option(installation):
    actual = snapshots.read_command_options(installation)
    assert_no_name_removed(actual, load_expected("command_options"))


def test_command_output_keeps_every_column(installation):
    actual = snapshots.read_command_columns(installation)
    assert_no_name_removed(actual, load_expected("command_columns"))


def test_settings_read_every_released_environment_variable(installation):
    """Check the output of `diffsettings`, which opens no connection."""
    variables = {f"ROADMEND_{name}": value for name, (value, _) in VARIABLES.items()}
    settings = installation.run_command("manage", "diffsettings", **variables)
    assert [name for name, (_, text) in VARIABLES.items() if text not in settings] == []
    assert str(installation.data_directory) in settings
