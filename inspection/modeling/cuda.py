"""CUDA availability for this process, with the reason if it is unavailable."""

import ctypes
import os
import sys
from dataclasses import dataclass
from functools import cache

from inspection.extras import require_extra

DRIVER_LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"


@dataclass(frozen=True)
class CudaStatus:
    device_name: str | None = None
    unavailable_reason: str | None = None


def run_test_kernel(device: str) -> None:
    """Run a convolution on `device`; raise if this torch build has no kernels for it.

    `torch.cuda.is_available()` returns True even in that case.
    """
    import torch

    ones = torch.ones(1, 8, 4, 4, dtype=torch.float16, device=device)
    torch.conv2d(ones, ones).item()  # Kernels are asynchronous: item() waits, and raises errors.


@cache
def get_cuda_status() -> CudaStatus:
    """Return the CUDA device's name, or the reason why CUDA is unavailable.

    The driver is checked first, since importing torch takes longer than a short survey.
    """
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "":
        return CudaStatus(unavailable_reason="CUDA_VISIBLE_DEVICES is empty.")
    try:
        ctypes.CDLL(DRIVER_LIBRARY)
    except OSError:
        return CudaStatus(unavailable_reason="No NVIDIA driver was found.")
    try:
        require_extra("cuda")
        run_test_kernel("cuda")
        import torch

        return CudaStatus(device_name=torch.cuda.get_device_name())
    except Exception as error:  # torch raises RuntimeError, AssertionError, OSError and others.
        return CudaStatus(unavailable_reason=str(error).strip().partition("\n")[0] or repr(error))
