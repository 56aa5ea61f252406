"""Decoding of uploads in a subprocess, which isolates web requests from crashes and hangs.

The subprocess has no database connection, so this module imports no models.
"""

import math
import multiprocessing
import signal
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, BinaryIO

import numpy as np
from django.conf import settings

from inspection.capture.frame_reader import read_frame
from inspection.errors import InputError
from webapp.core.exceptions import ServiceUnavailableError, describe_outage, is_not_found_error
from webapp.core.storage import open_stored_file

SUBPROCESS_TIMEOUT_S = 120
PRELOADED_MODULES = ("inspection.capture.footage", "scipy.interpolate", "scipy.ndimage")
"""Includes the lazy imports of track smoothing, which each subprocess would otherwise repeat."""


@dataclass(frozen=True)
class StorageFileOpener:
    """An `OpenFile` that maps file names to the storage keys of their originals."""

    keys: Mapping[str, str]

    def __call__(self, name: str) -> BinaryIO:
        if name not in self.keys:
            raise InputError(f"The original of {name} is no longer kept.")
        try:
            return open_stored_file(self.keys[name])
        except Exception as error:
            if is_not_found_error(error):
                raise InputError(f"The original of {name} is missing from the storage.") from error
            raise


def read_image(
    name: str, open_file: StorageFileOpener, video_s: float | None, max_width: int | None = None
) -> np.ndarray:
    """Decode the video frame at `video_s`, or the photo, as RGB in a subprocess."""
    return run_in_subprocess(_decode_image, name, open_file, video_s, max_width)


def _decode_image(
    name: str, open_file: StorageFileOpener, video_s: float, max_width: int | None
) -> np.ndarray:
    frame = read_frame(name, open_file, video_s)
    return frame.to_rgb(max_width and min(max_width, frame.width))


def run_in_subprocess[Result](function: Callable[..., Result], *arguments: Any) -> Result:
    # The fork server has preloaded the imports and, unlike this process, has no threads.
    context = multiprocessing.get_context("forkserver")
    storage_module = settings.STORAGES["default"]["BACKEND"].rpartition(".")[0]
    context.set_forkserver_preload([__name__, storage_module, *PRELOADED_MODULES])
    receiver, sender = context.Pipe(duplex=False)
    timeout_s = math.ceil(min(settings.STALL_TIMEOUT_S, SUBPROCESS_TIMEOUT_S))
    child = context.Process(
        target=_run_and_send_result, args=(sender, timeout_s, function, arguments)
    )
    with receiver:
        with sender:
            child.start()
        try:
            result, error = receiver.recv()
        except EOFError:
            raise InputError("The footage crashed or hung the decoder.") from None
        finally:
            child.join()
    if error:
        raise error
    return result


def _run_and_send_result(
    sender: Connection, timeout_s: int, function: Callable, arguments: tuple
) -> None:
    signal.alarm(timeout_s)  # Without a handler, SIGALRM also terminates blocked native code.
    try:
        sender.send((function(*arguments), None))
    except InputError as error:
        sender.send((None, error))
    except Exception as error:
        if not (outage := describe_outage(error)):
            raise
        sender.send((None, ServiceUnavailableError(outage)))
