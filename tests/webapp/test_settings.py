"""Tests of settings parsing from settings.env."""

import os
import subprocess
import sys

import pytest

from tests.support.processes import ROOT


def evaluate_settings(directory, text, expression="0", encoding="utf-8"):
    (directory / "settings.env").write_text(text, encoding)
    environment = {name: value for name, value in os.environ.items() if "ROADMEND" not in name}
    return subprocess.run(
        [sys.executable, "-c", f"from webapp.settings import *; print({expression})"],
        env=environment | {"ROADMEND_DATA": str(directory)},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )


def test_settings_use_default_for_empty_value_and_restrict_data_directory(tmp_path):
    tmp_path.chmod(0o755)
    names = ["DATABASE_URL", "BROKER_URL", "LEASE_S", "UNITS", "LOG_LEVEL", "MAP_TILES"]
    text = "".join(f"ROADMEND_{name}=\n" for name in names)
    expression = "DATABASES['default']['NAME'].name, LEASE_DURATION_S, UNITS, repr(MAP_TILES)"
    assert evaluate_settings(tmp_path, text, expression).stdout == "roadmend.sqlite3 60 metric ''\n"
    assert tmp_path.stat().st_mode & 0o777 == 0o700


def test_settings_lowercase_public_url(tmp_path):
    text = "ROADMEND_URL=HTTPS://Roads.Example.org/"
    expression = "SESSION_COOKIE_SECURE, *CSRF_TRUSTED_ORIGINS"
    assert (
        evaluate_settings(tmp_path, text, expression).stdout == "True https://roads.example.org\n"
    )


@pytest.mark.parametrize("url", ["roads.example.org", "roads:8000", "https://example.org/roads"])
def test_settings_reject_invalid_public_url(tmp_path, url):
    assert "must be like https://" in evaluate_settings(tmp_path, f"ROADMEND_URL={url}").stderr


def test_content_security_policy_allows_the_tile_server(tmp_path):
    text = "ROADMEND_MAP_TILES=https://tiles.example.org:8443/{z}/{x}/{y}.png"
    expression = "SECURE_CSP['img-src'][-1], *SECURE_CSP['connect-src']"
    origin = "https://tiles.example.org:8443"
    assert evaluate_settings(tmp_path, text, expression).stdout == f"{origin} 'self' {origin}\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_file_is_read_as_typed(tmp_path, encoding):
    text = (
        "ROADMEND_TIME_ZONE = America/Chicago  # dépôt\r\n\r\n"
        "  roadmend_units=imperial \r\n"
        "export ROADMEND_MAP_ATTRIBUTION='© ${HOME} #1'\r\n"
    )
    result = evaluate_settings(tmp_path, text, "TIME_ZONE, UNITS, MAP_ATTRIBUTION", encoding)
    assert result.stdout == "America/Chicago imperial © ${HOME} #1\n"


@pytest.mark.parametrize("line", ["A: hunter2", "A:hunter2", "A='hunter2", "A:hunter2?b=c"])
def test_settings_file_reports_number_of_invalid_line(tmp_path, line):
    result = evaluate_settings(tmp_path, f"# Comment\r\n\r\n{line}\r\n")
    assert "settings.env, line 3: expected NAME=value" in result.stderr
    assert "hunter2" not in result.stderr
