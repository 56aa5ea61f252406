"""A complete installation in subprocesses, isolated from the database that other tests use."""

import contextlib
import io
import os
import re
import subprocess
from datetime import timedelta

import av

from inspection.geometry.geodesy import offset_to_coordinates
from inspection.serialization import to_dict
from inspection.simulation.drive import SPEED_M_S, START_POSE, STARTED_AT
from tests.support.client import ADMIN_PASSWORD, Client, read_initial_password
from tests.support.processes import ROADMEND, ROOT, RoadmendProcess, ServerProcess, wait_until

LEASE_S = 6


class Site(contextlib.ExitStack):
    """An installation. With `services`, each process has a separate data directory."""

    def __init__(self, directory, services=None, inject_faults=True, **variables):
        super().__init__()
        self.directory = directory
        self.services = services
        self.faults_directory = directory / "faults"
        self.faults_directory.mkdir(parents=True)
        self.variables = {"DJANGO_SETTINGS_MODULE": "webapp.settings", **variables}
        if services:
            self.variables |= services.create_installation()
        if inject_faults:
            self.variables |= {
                "DJANGO_SETTINGS_MODULE": "faulty_settings",
                # ROOT makes workers import this checkout, even if another one is installed.
                "PYTHONPATH": f"{ROOT / 'tests/support/faults'}{os.pathsep}{ROOT}",
                "FAULTS": str(self.faults_directory),
                "ROADMEND_LEASE_S": str(LEASE_S),
            }

    def _build_environment(self, name):
        data_directory = self.directory / (name if self.services else "data")
        return {"ROADMEND_DATA": str(data_directory)} | self.variables

    def start_server(self, *arguments, password=None, **options):
        options = self._build_environment("web") | options
        self.server = self.enter_context(
            ServerProcess(*arguments, log=self.directory / "web.log", **options)
        )
        self.initial_password = None if password else read_initial_password(self.server)
        self.password = password or ADMIN_PASSWORD
        return self.server

    def sign_in(self, client=None):
        """Sign in as admin, replacing the one-time password the first time."""
        client = client or Client(self.server.url)
        if self.initial_password:
            self.admin = client.replace_initial_password(self.initial_password)
            self.initial_password = None
        else:
            self.admin = client.sign_in(self.password)
        return self.admin

    def add_worker(self, name, queue, **variables):
        arguments = ["worker", "--queue", queue, "--processes", 1]
        log = self.directory / f"{name}.log"
        return self.enter_context(
            RoadmendProcess(*arguments, log=log, **self._build_environment(name) | variables)
        )

    def run_command(self, *arguments):
        """Run a `roadmend` subcommand in the web server's environment."""
        command = [*ROADMEND, *map(str, arguments)]
        variables = os.environ | self._build_environment("web")
        return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=600)

    def read_logs(self):
        return "".join(log.read_text() for log in sorted(self.directory.glob("*.log")))

    def count_tracebacks(self):
        return self.read_logs().count("Traceback")

    def wait_until_logged(self, pattern):
        return wait_until(lambda: re.search(pattern, self.read_logs()))

    def add_camera(self, drive):
        self.camera = self.admin.create_resource("cameras", name="Van", **to_dict(drive.camera))

    def start_survey(self, files):
        survey_id = self.admin.upload_survey(files, camera_profile=self.camera)
        self.admin.post(f"surveys/{survey_id}/start/")
        return survey_id

    def get_survey_results(self, survey_id):
        """Wait for the survey to succeed and return its potholes. Duplicates show in `passes`."""
        survey = self.admin.wait_until_finished(survey_id)
        assert (survey["state"], survey["message"], survey["unusable"]) == ("done", "", [])
        keys = ("latitude", "longitude", "area_m2", "depth_mm", "confidence", "passes")
        return sorted(
            tuple(row[key] for key in keys) for row in self.admin.list_potholes(survey_id)
        )

    def delete_surveys(self):
        for survey in self.admin.get("surveys/").json()["results"]:
            self.admin.delete(f"surveys/{survey['id']}/")

    @contextlib.contextmanager
    def pause_inference(self):
        """Block each inference worker mid-segment until the context exits."""
        for marker in self.faults_directory.glob("paused-*"):
            marker.unlink()
        (self.faults_directory / "pause").touch()
        try:
            yield
        finally:
            (self.faults_directory / "pause").unlink()

    def wait_until_paused(self, *workers):
        markers = [self.faults_directory / f"paused-{worker.process.pid}" for worker in workers]
        wait_until(lambda: all(marker.exists() for marker in markers))


def build_drive_files(drive, laps=1, day=0):
    """Build a drive's video and GPS log, with the frames repeated `laps` times along one road."""
    started_at = STARTED_AT + timedelta(day)
    video = io.BytesIO()
    lap_s = 0
    with av.open(video, "w", "mp4") as output:
        output.metadata["creation_time"] = started_at.isoformat()
        for lap in range(laps):
            with av.open(drive.video) as source:
                lap_s = source.duration // av.time_base
                source_stream = source.streams.video[0]
                stream = (
                    output.streams[0] if lap else output.add_stream_from_template(source_stream)
                )
                for packet in filter(lambda packet: packet.size, source.demux(source_stream)):
                    packet.pts += lap * source_stream.duration
                    packet.dts += lap * source_stream.duration
                    packet.stream = stream
                    output.mux(packet)
    rows = [
        "{},{:.8f},{:.8f}".format(
            started_at + timedelta(0, time_s),
            *offset_to_coordinates(START_POSE, 0, SPEED_M_S * time_s).to_lat_lon(),
        )
        for time_s in range(-2, laps * lap_s + 3)
    ]
    track = "\n".join(["time,latitude,longitude", *rows])
    return {"drive.mp4": video.getvalue(), "drive.csv": track.encode()}
