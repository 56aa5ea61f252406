"""Memoization of CPU inference, since many tests survey the same frames with the same networks."""

from functools import lru_cache

import numpy as np

from inspection.modeling.runtime import OpenVinoRuntime

MAX_CACHED_IMAGES = 384

run_uncached_inference = OpenVinoRuntime._run_inference


@lru_cache(MAX_CACHED_IMAGES)
def _compute_outputs(runtime, pixels, shape, dtype):
    return run_uncached_inference(runtime, np.frombuffer(pixels, dtype).reshape(shape).copy())


def _run_cached_inference(runtime, image):
    outputs = _compute_outputs(runtime, image.tobytes(), image.shape, image.dtype)
    return tuple(output.copy() for output in outputs)


def enable_inference_cache():
    """Make each network in this process run once for each distinct input image."""
    OpenVinoRuntime._run_inference = _run_cached_inference
