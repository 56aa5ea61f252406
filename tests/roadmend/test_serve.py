"""Tests of `roadmend serve` on an empty data directory, as `scripts/start` runs it."""

import contextlib
import signal
import socket
import time

import psutil
from click.testing import CliRunner

from roadmend.__main__ import main
from tests.support.client import Client, read_initial_password
from tests.support.processes import WATCHER, ServerProcess, find_free_port


def test_serve_demo_is_isolated_and_opens_only_loopback_connections(tmp_path):
    audit_log = tmp_path / "notes"
    server = ServerProcess(
        "--demo",
        log=tmp_path / "log",
        ROADMEND_DATA=str(tmp_path / "data"),
        # The demo must ignore the production database, broker and bucket.
        ROADMEND_DATABASE_URL=f"sqlite:///{tmp_path}/town.sqlite3",
        ROADMEND_BROKER_URL=f"sqla+sqlite:///{tmp_path}/town-broker.sqlite3",
        ROADMEND_S3_BUCKET="town",
        ROADMEND_S3_ENDPOINT=f"http://127.0.0.1:{find_free_port()}",
        PYTHONPATH=str(WATCHER),
        WATCH_FILE=str(audit_log),
        CI="",  # Some libraries disable telemetry in CI, which would hide it from this test.
    )
    client = Client(server.url)
    processes = set()
    addresses = set()

    def poll_finished_surveys():
        # The audit hook sees Python's sockets; psutil also sees those of native code.
        processes.update(psutil.Process(server.process.pid).children(recursive=True))
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                endpoints = [
                    endpoint
                    for connection in process.net_connections()
                    for endpoint in (connection.laddr, connection.raddr)
                ]
                addresses.update(endpoint.ip for endpoint in endpoints if endpoint)
        time.sleep(0.3)
        surveys = client.get("surveys/").json()["results"]
        return [survey for survey in surveys if survey["finished_at"]]

    try:
        client.replace_initial_password(read_initial_password(server))
        assert "DEBUG" not in client.get("/nowhere/", check=False).text

        [survey] = server.wait_until(poll_finished_surveys)
        assert (survey["state"], survey["simulated"]) == ("done", True)
        exports = {
            kind: client.get(f"export/?format={kind}")
            for kind in ("csv", "geojson", "gpkg", "xlsx", "kml", "pdf")
        }
        assert all(export.ok for export in exports.values())
        assert len(exports["geojson"].json()["features"]) >= 3
        assert "these potholes are simulated" in client.get("/potholes/").text
        for response in (
            client.post("surveys/", json={}, check=False),
            client.begin_upload(survey["id"], "own.mp4", 1, check=False),
            client.post(f"surveys/{survey['id']}/files/", files={"file": b"own"}, check=False),
        ):
            assert "The demo accepts no uploads" in response.text
        poll_finished_surveys()
    finally:
        server.stop(signal.SIGINT)

    assert server.process.returncode == 0
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["demo"]
    assert not list(tmp_path.glob("town*"))
    _, running_processes = psutil.wait_procs(processes, timeout=10)
    assert [
        process for process in running_processes if process.status() != psutil.STATUS_ZOMBIE
    ] == []
    assert "Traceback" not in server.log.read_text()
    assert addresses == {"127.0.0.1"}
    audit_events = [line.split("\t") for line in audit_log.read_text().splitlines()]
    assert {name for kind, name, _ in audit_events if kind == "address"} <= {
        "127.0.0.1",
        "localhost",
    }
    imports = {
        (name, is_web_process == "True")
        for kind, name, is_web_process in audit_events
        if kind == "import"
    }
    assert {name for name, is_web_process in imports if is_web_process} == {"django"}
    assert ("openvino", False) in imports or ("torch", False) in imports


def test_serve_prints_one_error_line_when_port_is_in_use():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        result = CliRunner().invoke(main, ["serve", "--port", str(listener.getsockname()[1])])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert "Try another --port" in line
