"""Speed of Roadmend against decoding alone and baseline inference loops, including startup.

python -m benchmarks.speed [LETTERS]
"""

import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import inspection  # noqa: F401  (disables the libraries' telemetry)
from benchmarks.rendered_drives import (
    DRIVES_DIRECTORY,
    build_inspect_command,
    load_ground_truth,
    render_cached_drive,
    score_drive,
)

DRIVE_OPTIONS = "--seed 101 --seconds 120"
BASELINE_MODEL_DIRECTORY = DRIVES_DIRECTORY / "baseline_openvino_model"
PAPER_FRAME_COUNT = 30


def decode_video(video: str) -> None:
    import av

    with av.open(video) as container:
        container.streams.video[0].cctx.thread_type = "AUTO"
        for _ in container.decode(video=0):
            pass


def export_baseline_model(_: str) -> None:
    from ultralytics import YOLO

    YOLO("yolov8n-seg.yaml").save(DRIVES_DIRECTORY / "baseline.pt")
    YOLO(DRIVES_DIRECTORY / "baseline.pt").export(format="openvino", imgsz=(384, 640))


def run_baseline_loop(video: str, stride: int = 1) -> None:
    from ultralytics import YOLO

    for _ in YOLO(BASELINE_MODEL_DIRECTORY, "segment").predict(
        video, True, imgsz=(384, 640), vid_stride=stride
    ):
        pass


def run_paper_pipeline(video: str) -> None:
    """Run both models in float32 PyTorch on every full frame, as the paper does."""
    import av

    from benchmarks.precision import load_float32_detector

    detector = load_float32_detector()
    with av.open(video) as container:
        for frame in islice(container.decode(video=0), PAPER_FRAME_COUNT):
            image = frame.to_ndarray(format="rgb24")
            for model in (detector.yolo, detector.mask_rcnn):
                model.detect_potholes(image, 0.05)


JOBS = {
    "B": decode_video,
    "C": run_baseline_loop,
    "D": lambda video: run_baseline_loop(video, stride=6),
    "E": run_paper_pipeline,
    "export": export_baseline_model,
}


def measure_duration(command: list[str]) -> tuple[float, float]:
    """Run `command`, and return its wall-clock seconds and peak memory in MB."""
    start = time.perf_counter()
    thread_variables = {
        "OMP_NUM_THREADS": str(os.cpu_count())
    }  # Ultralytics defaults to one thread.
    process = subprocess.Popen(
        command, stderr=subprocess.DEVNULL, env=os.environ | thread_variables
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def build_job_command(name: str, drive: Path) -> list[str]:
    if name == "A":
        return build_inspect_command(drive)
    return [sys.executable, "-m", "benchmarks.speed", "--job", name, str(drive / "drive.mp4")]


def main(letters: str = "ABCDE") -> None:
    drive = render_cached_drive(DRIVE_OPTIONS)
    if {"C", "D"} & set(letters) and not BASELINE_MODEL_DIRECTORY.exists():
        measure_duration(build_job_command("export", drive))
    for letter in letters:
        seconds, megabytes = measure_duration(build_job_command(letter, drive))
        video_duration_s = (
            PAPER_FRAME_COUNT / 30 if letter == "E" else load_ground_truth(drive)["seconds"]
        )
        scores = score_drive(drive) if letter == "A" else ""
        print(
            f"{letter}: {seconds:6.1f} s {video_duration_s / seconds:6.2f}× real time "
            f"{megabytes:5.0f} MB",
            scores,
            flush=True,
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--job"]:
        JOBS[sys.argv[2]](sys.argv[3])
    else:
        main(*sys.argv[1:])
