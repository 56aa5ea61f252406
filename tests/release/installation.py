"""The 0.1.0 fixture as a running installation, driven by commands, HTTP and SQL only."""

import json
import os
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg
import pytest

from tests.support.client import Client
from tests.support.processes import ROOT, RoadmendProcess, ServerProcess, wait_until

FIXTURE_DIRECTORY = Path(__file__).with_name("0.1.0")
RELEASE_YOLO_TREE = "bf22d9c:inspection/detection/weights/yolo"


def load_expected(name):
    return json.loads((FIXTURE_DIRECTORY / f"{name}.json").read_bytes())


def read_release_weights(file_name):
    command = ["git", "show", f"{RELEASE_YOLO_TREE}/{file_name}"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True)
    if result.returncode:
        pytest.skip(f"The Git history lacks {RELEASE_YOLO_TREE}: run `git fetch --unshallow`.")
    return result.stdout


class Installation(ExitStack):
    """Extracts the fixture into `directory`. `python` is the interpreter of the code under test."""

    def __init__(self, directory, data_name="data", database_url="", python=sys.executable):
        super().__init__()
        self.directory, self.data_directory = directory, directory / data_name
        self.database_url = database_url
        self.program = (python, "-P", "-m", "roadmend")
        with tarfile.open(FIXTURE_DIRECTORY / "data.tar.xz") as archive:
            archive.extractall(directory)
        self.manifest = json.loads((directory / "manifest.json").read_bytes())
        self._add_weights()
        # An empty value selects the default, whatever the test run's own settings are.
        self.variables = {name: "" for name in os.environ if name.startswith("ROADMEND_")} | {
            "DJANGO_SETTINGS_MODULE": "webapp.settings",
            "ROADMEND_DATA": str(self.data_directory),
            "ROADMEND_DATABASE_URL": database_url,
            "ROADMEND_TIME_ZONE": "Europe/Helsinki",
            "ROADMEND_MIN_FREE_GB": "0.05",
        }

    def _add_weights(self):
        """Add the release's YOLO weights to the user's model, whose model.json is archived."""
        for name in ("network.xml", "network.bin", "weights.safetensors"):
            content = read_release_weights(name)
            for model_directory in self.directory.glob("**/models/town-yolo"):
                (model_directory / name).write_bytes(content)

    def run_command(self, *arguments, **variables):
        """Return the standard output of a `roadmend` command, which must succeed."""
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=os.environ | self.variables | variables,
            cwd=self.directory,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert result.returncode == 0, f"roadmend {arguments} failed: {result.stderr}"
        return result.stdout

    def execute_sql(self, statement):
        if self.database_url:
            connection = psycopg.connect(self.database_url)
        else:
            connection = sqlite3.connect(self.data_directory / "roadmend.sqlite3", timeout=60)
        with closing(connection), connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start_server(self):
        """Start the server, with `api` using the stored token and `browser` the stored password."""
        options = {"program": (*self.program, "serve"), "log": self.directory / "server.log"}
        server = ServerProcess(
            "--no-worker", "--processes", 1, cwd=self.directory, **options, **self.variables
        )
        self.enter_context(server)
        self.api = Client(server.url)
        self.api.headers["Authorization"] = f"Bearer {self.manifest['token']}"
        self.browser = Client(server.url).sign_in(self.manifest["password"])

    def _confirm_photo_potholes(self):
        """Confirm more potholes: the queued dataset job needs two, and the fixture has one."""
        rows = self.api.get(f"potholes/?survey={self.manifest['surveys']['photos']}").json()
        potholes = [{"id": row["id"], "version": row["version"]} for row in rows["results"]]
        self.api.post("review/decide/", json={"potholes": potholes, "status": "confirmed"})

    def retry_and_run_jobs(self):
        """Retry the failed and cancelled jobs, and run workers until all jobs are finished."""
        self._confirm_photo_potholes()
        for name in ("failed", "cancelled"):
            self.api.post(f"surveys/{self.manifest['surveys'][name]}/retry/")
            self.browser.submit_form(f"/jobs/{self.manifest['jobs'][f'{name} export']}/", {})
        # Workers delete a user's jobs seven days after `finished_at`.
        self.execute_sql(
            "UPDATE jobs_job SET finished_at = CURRENT_TIMESTAMP WHERE finished_at IS NOT NULL"
        )
        options = {"program": self.program, "log": self.directory / "worker.log"}
        query = "SELECT id FROM jobs_job WHERE state IN ('queued', 'running')"
        with RoadmendProcess(
            "worker", "--processes", 1, cwd=self.directory, **options, **self.variables
        ):
            wait_until(lambda: not self.execute_sql(query), 400)
