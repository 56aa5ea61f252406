"""Client of `detectron2_server.py`, which runs in the interpreter ROADMEND_DETECTRON2_PYTHON."""

import os
import pickle
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import suppress
from itertools import batched
from pathlib import Path
from threading import Lock
from typing import IO, Any

import numpy as np

from inspection.errors import InputError
from inspection.modeling.model_spec import ModelSpec

SERVER_SCRIPT = Path(__file__).with_name("detectron2_server.py")
PICKLE_PROTOCOL = 4
BATCH_SIZE = 8
INSTALL_INSTRUCTIONS = (
    "Run `micromamba create -n detectron2 -c conda-forge python=3.13 detectron2=0.6 safetensors`, "
    "and set ROADMEND_DETECTRON2_PYTHON to that environment's bin/python."
)


class Detectron2Error(InputError):
    """A method of the server raised an exception."""


def _stop_process(process: subprocess.Popen[bytes], log_file: IO[bytes]) -> None:
    process.kill()
    with suppress(BrokenPipeError), log_file, process:  # Closes the pipes, and reaps the process.
        pass


class Detectron2Client:
    """Owns one server process, which is killed on garbage collection. Not thread-safe."""

    def __init__(self) -> None:
        self.interpreter_path = os.path.expanduser(os.environ.get("ROADMEND_DETECTRON2_PYTHON", ""))  # noqa: PTH111
        if not self.interpreter_path:
            raise InputError(f"Detectron2 needs its own interpreter. {INSTALL_INSTRUCTIONS}")
        self._log_file = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self.process: Any = subprocess.Popen(
                [self.interpreter_path, "-I", SERVER_SCRIPT],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log_file,
            )
        except OSError as error:
            self._log_file.close()
            raise InputError(
                f"{self.interpreter_path} cannot be run ({error.strerror}). {INSTALL_INSTRUCTIONS}"
            ) from error
        weakref.finalize(self, _stop_process, self.process, self._log_file)

    def call_method(self, method: str, **arguments: Any) -> Any:
        try:
            pickle.dump((method, arguments), self.process.stdin, PICKLE_PROTOCOL)
            self.process.stdin.flush()
            error_message, result = pickle.load(self.process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError) as error:
            raise InputError(self._describe_exit()) from error
        if error_message:
            raise Detectron2Error(f"Detectron2: {error_message}")
        return result

    def load_model(self, model: ModelSpec) -> None:
        self.call_method(
            "load_model",
            definition=model.definition,
            weights_path=str(model.weights_path.resolve()),
            class_index=model.pothole_class,
        )

    def _describe_exit(self) -> str:
        self.process.kill()
        exit_code = self.process.wait()
        self._log_file.seek(0)
        last_line = self._log_file.read().decode(errors="replace").strip().rpartition("\n")[2]
        if last_line.startswith(("ModuleNotFoundError", "ImportError")):
            return (
                f"{self.interpreter_path} cannot run Detectron2 ({last_line}). "
                f"{INSTALL_INSTRUCTIONS}"
            )
        return (
            f"Detectron2's interpreter {self.interpreter_path} exited with code {exit_code}. "
            f"{last_line}"
        )


class Detectron2Runtime:
    """Restarts a server that has exited, since a worker caches its runtime across jobs."""

    def __init__(self, model: ModelSpec) -> None:
        self._model = model
        self._lock = Lock()
        self.client = self._start_client()

    def _start_client(self) -> Detectron2Client:
        client = Detectron2Client()
        client.load_model(self._model)
        return client

    def __call__(self, images: Sequence[np.ndarray]) -> list[tuple[np.ndarray, ...]]:
        with self._lock:
            if self.client.process.poll() is not None:
                self.client = self._start_client()
            return [
                outputs
                for batch in batched(images, BATCH_SIZE)
                for outputs in self.client.call_method("detect", crops=np.stack(batch))
            ]
