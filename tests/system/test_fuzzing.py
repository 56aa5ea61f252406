"""API fuzzing with Schemathesis, using requests that are valid and invalid under the schema."""

import json
import subprocess
import sys
from collections import Counter

import pytest

SCHEMATHESIS_SCRIPT = """import schemathesis.cli
schemathesis.serializer.alias("application/offset+octet-stream", "application/octet-stream")
schemathesis.cli.schemathesis()"""
CHECK_OPTIONS = ["--checks=not_a_server_error", "--request-timeout=120", "--continue-on-failure"]
EXISTING_ID_CONFIG = '[parameters]\n"path.id" = 1\n'


def run_fuzzer(site, directory, config, *options):
    (directory / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-c", SCHEMATHESIS_SCRIPT, "run"]
    command += [
        f"{site.server.url}/api/v1/schema/",
        *CHECK_OPTIONS,
        "--seed=1",
        "--no-shrink",
        *options,
    ]
    command += ["--suppress-health-check=all", "--warnings=off", "--generation-database=none"]
    command += ["--header", f"Authorization: Bearer {site.admin.create_token()}"]
    command += ["--report=har", "--report-har-path=requests.har"]
    result = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
    print(result.stdout[-20_000:], result.stderr)
    assert result.returncode == 0, site.read_logs()[-5000:]
    entries = json.loads((directory / "requests.har").read_text())["log"]["entries"]
    accepted_methods = [
        entry["request"]["method"] for entry in entries if 200 <= entry["response"]["status"] < 300
    ]
    print(
        f"Accepted {len(accepted_methods)} of {len(entries)} requests: {Counter(accepted_methods)}"
    )
    assert accepted_methods.count("GET") >= 10
    assert accepted_methods.count("POST") >= 1


@pytest.mark.parametrize("deployment_services", ["scaled"], indirect=True)
def test_api_returns_no_server_error_in_short_fuzz_run(
    create_populated_site, deployment_services, tmp_path
):
    """Run on PostgreSQL, which validates values more strictly than SQLite."""
    options = ["--phases=fuzzing", "--max-examples=4", "--exclude-method=DELETE"]
    run_fuzzer(create_populated_site(deployment_services), tmp_path, EXISTING_ID_CONFIG, *options)


@pytest.mark.soak
def test_api_returns_no_server_error_in_long_fuzz_run(
    create_populated_site, deployment_services, tmp_path, scale
):
    site = create_populated_site(deployment_services)
    max_examples_option = f"--max-examples={max(1, round(25 * scale))}"
    options = ["--phases=coverage,fuzzing", max_examples_option, "--exclude-method=DELETE"]
    run_fuzzer(site, tmp_path, EXISTING_ID_CONFIG, *options)
    run_fuzzer(site, tmp_path, "", "--phases=fuzzing", max_examples_option)
