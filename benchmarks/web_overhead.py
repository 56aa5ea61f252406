"""The time overhead of processing a survey in the web app, relative to the command line.

    python -m benchmarks.web_overhead VIDEO TRACK

It runs its own server on an empty data directory. Other ROADMEND_ variables apply as usual.
"""

import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

import click

from tests.support.client import Client, read_initial_password
from tests.support.processes import ServerProcess

CAMERA_PARAMETERS = {"height_m": 1.4, "pitch_deg": 12, "hfov_deg": 80}


def time_web_survey(client: Client, camera: int, files: list[Path]) -> float:
    """Return the seconds from the end of the upload to the end of processing."""
    survey = client.upload_survey(
        {path.name: path.read_bytes() for path in files}, camera_profile=camera
    )
    start_s = time.time()
    client.post(f"surveys/{survey}/start/")
    while not (status := client.get_survey(survey))["finished_at"]:
        time.sleep(1)
    if status["state"] != "done":
        raise click.ClickException(status["message"])
    client.delete(f"surveys/{survey}/")
    return datetime.fromisoformat(status["finished_at"]).timestamp() - start_s


def time_inspect_command(video: Path, track: Path, output_path: Path) -> float:
    command: list[str | Path] = [
        sys.executable,
        "-m",
        "roadmend",
        "inspect",
        video,
        "--track",
        track,
        "--out",
        output_path,
    ]
    options = [
        f"--camera-{name.split('_')[0]}={value}" for name, value in CAMERA_PARAMETERS.items()
    ]
    start_s = time.time()
    subprocess.run([*command, *options], check=True, capture_output=True)
    return time.time() - start_s


@click.command(help=__doc__)
@click.argument("video", type=click.Path(exists=True, path_type=Path))
@click.argument("track", type=click.Path(exists=True, path_type=Path))
def main(video: Path, track: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        server = ServerProcess(
            "--processes=1", log=directory / "log", ROADMEND_DATA=str(directory / "data")
        )
        try:
            client = Client(server.url).replace_initial_password(read_initial_password(server))
            camera = client.create_resource(
                "cameras", name="Benchmark", calibrated=True, **CAMERA_PARAMETERS
            )
            cold_start_s, web_s = (
                time_web_survey(client, camera, [video, track]) for _ in range(2)
            )
            command_s = time_inspect_command(video, track, directory / "ranked.geojson")
            print(f"Command line: {command_s:.1f} s")
            print(f"Web, while the workers are still starting: {cold_start_s:.1f} s")
            print(f"Web, workers running: {web_s:.1f} s ({web_s / command_s - 1:+.0%})")
        finally:
            server.stop()
            print(server.log.read_text(), file=sys.stderr)


if __name__ == "__main__":
    main()
