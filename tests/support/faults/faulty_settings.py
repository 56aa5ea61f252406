"""The production settings with fault injection, controlled by files in the FAULTS directory.

- While the file `pause` exists, inference blocks after a segment's first frame.
- While `delay` exists, a worker sleeps between reading the known potholes and adding its own.
- A video that ends in CRASH or HANG crashes or hangs the process that opens it. With LATER before
  that suffix, only inference workers are affected, so segment planning succeeds.
- The size of each read from the bucket is appended to `bytes-read`.
- Segments are shortened, so that a few seconds of video yield several.
- Inference is memoized and password hashing is cheap, which saves time and changes no result.
"""

import ctypes
import os
import resource
import time
from pathlib import Path

import av

from inspection.capture import frame_reader
from inspection.pipeline import segments
from inspection.tracking import reidentification
from tests.support.inference_cache import enable_inference_cache
from webapp.core.storage import RemoteFile
from webapp.settings import *  # noqa: F403

FAULTS_DIRECTORY = Path(os.environ["FAULTS"])
IS_INFERENCE_WORKER = os.environ.get("ROADMEND_WORKER_QUEUE") == "inference"
PASSWORD_HASHERS = ["tests.support.hashers.SingleIterationHasher"]

_original_open = av.open
_original_decode = frame_reader.decode_frames
_original_split = segments.split_into_segments
_original_readinto = RemoteFile.readinto
_original_reidentify = reidentification.reidentify_potholes


def open_with_faults(file, *arguments, **options):
    position = file.tell()
    file.seek(-10, os.SEEK_END)
    suffix = file.read(10)
    file.seek(position)
    if b"LATER" in suffix and not IS_INFERENCE_WORKER:
        suffix = b""
    if suffix.endswith(b"CRASH"):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        ctypes.string_at(0)
    while suffix.endswith(b"HANG"):
        time.sleep(1)
    return _original_open(file, *arguments, **options)


def decode_with_pause(*arguments):
    for frame in _original_decode(*arguments):
        yield frame
        while IS_INFERENCE_WORKER and (FAULTS_DIRECTORY / "pause").exists():
            (FAULTS_DIRECTORY / f"paused-{os.getpgrp()}").touch()
            time.sleep(0.1)


def split_into_short_segments(frame_infos, *arguments, **options):
    segments.MAX_OWNED_FRAMES = max(5, len(frame_infos) // 6)
    return _original_split(frame_infos, *arguments, **options)


def match_with_delay(*arguments, **options):
    if (FAULTS_DIRECTORY / "delay").exists():
        time.sleep(1)
    return _original_reidentify(*arguments, **options)


def read_and_log(self, buffer):
    byte_count = _original_readinto(self, buffer)
    if IS_INFERENCE_WORKER:
        with (FAULTS_DIRECTORY / "bytes-read").open("a") as log_file:
            print(byte_count, file=log_file)
    return byte_count


av.open = open_with_faults
frame_reader.decode_frames = decode_with_pause
segments.split_into_segments = split_into_short_segments
RemoteFile.readinto = read_and_log
reidentification.reidentify_potholes = match_with_delay
enable_inference_cache()
