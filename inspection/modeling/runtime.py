"""Run a network on a batch of images: OpenVINO on a CPU, PyTorch in fp16 on CUDA.

On a CPU each image uses one core, so several photos are processed in parallel.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from threading import Lock
from typing import Any

import numpy as np

from inspection.modeling.cuda import get_cuda_status
from inspection.modeling.detectron2_client import Detectron2Runtime
from inspection.modeling.model_spec import Architecture, ModelSpec

NetworkOutputs = tuple[np.ndarray, ...]
Runtime = Callable[[Sequence[np.ndarray]], list[NetworkOutputs]]
"""Maps equally sized RGB images to each image's outputs. Thread-safe."""

_BINDINGS_LOCK = Lock()
"""OpenVINO's bindings can deadlock if two threads convert their first arrays at once."""

MAX_CONCURRENCY = min(8, 1 + (os.cpu_count() or 1))


def has_cuda() -> bool:
    return get_cuda_status().device_name is not None


class OpenVinoRuntime:
    """Runs one image per core, which has higher throughput than intra-image parallelism."""

    def __init__(self, model: ModelSpec) -> None:
        import openvino

        options = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False}
        compiled_model = openvino.Core().compile_model(model.openvino_path, "CPU", options)
        self._idle_requests: SimpleQueue[Any] = SimpleQueue()
        with _BINDINGS_LOCK:
            for _ in range(compiled_model.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")):
                self._idle_requests.put(compiled_model.create_infer_request())
        self._executor = ThreadPoolExecutor(self._idle_requests.qsize())

    def _run_inference(self, image: np.ndarray) -> NetworkOutputs:
        request = self._idle_requests.get()
        try:
            with _BINDINGS_LOCK:
                request.start_async(image[None])
            request.wait()
            with _BINDINGS_LOCK:
                return tuple(tensor.data[0].copy() for tensor in request.output_tensors)
        finally:
            self._idle_requests.put(request)

    def __call__(self, images: Sequence[np.ndarray]) -> list[NetworkOutputs]:
        return list(self._executor.map(self._run_inference, images))


class TorchRuntime:
    def __init__(self, model: ModelSpec, device: str) -> None:
        from inspection.modeling.build import InferenceModule

        self.network = InferenceModule(model).to(device)
        self.device = device
        self.batch_size = 32

    def __call__(self, images: Sequence[np.ndarray]) -> list[NetworkOutputs]:
        import torch

        outputs: list[NetworkOutputs] = []
        while batch := images[len(outputs) : len(outputs) + self.batch_size]:
            autocast = torch.autocast("cuda", torch.float16, enabled=self.device == "cuda")
            try:
                with torch.inference_mode(), autocast:
                    tensors = self.network(torch.from_numpy(np.stack(batch)).to(self.device))
                outputs += zip(*(tensor.float().cpu().numpy() for tensor in tensors), strict=True)
            except torch.OutOfMemoryError:
                if len(batch) == 1:
                    raise
                self.batch_size = len(batch) // 2
        return outputs


def load_runtime(model: ModelSpec) -> Runtime:
    if model.architecture == Architecture.DETECTRON2:
        return Detectron2Runtime(model)
    return TorchRuntime(model, "cuda") if has_cuda() else OpenVinoRuntime(model)


def map_parallel[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """Yield the results of `function` in order, with a bounded number of pending items.

    `Executor.map` would read every photo into memory first.
    """
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(MAX_CONCURRENCY) as pool:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > MAX_CONCURRENCY:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
