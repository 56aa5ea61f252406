import ctypes.util
import sys

import pytest

pytest.importorskip("torch", reason="Run scripts/setup --train.")

import torch
from django.utils import timezone

from inspection.modeling import cuda
from inspection.modeling.model_spec import resolve_model_spec
from inspection.modeling.runtime import OpenVinoRuntime, has_cuda, load_runtime
from webapp.jobs.models import Worker
from workers.maintenance import report_device

KERNEL_ERROR = "CUDA error: no kernel image is available for execution on the device"


@pytest.fixture(autouse=True)
def mock_driver(monkeypatch):
    """Mock a loadable driver library and a GPU that torch reports as available."""
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(cuda, "DRIVER_LIBRARY", ctypes.util.find_library("c"))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "Mock GPU")
    cuda.get_cuda_status.cache_clear()
    yield
    cuda.get_cuda_status.cache_clear()


@pytest.fixture
def get_system_page(make_client):
    def get_page():
        Worker.objects.create(name="inference-1", queue="inference", seen_at=timezone.now())
        report_device("inference-1")
        return make_client("admin").get("/system/").text

    return get_page


@pytest.mark.parametrize("suffix", ["\nCompile with TORCH_USE_CUDA_DSA.", " x" * 200])
def test_load_runtime_falls_back_to_openvino_when_gpu_has_no_kernels(
    monkeypatch, get_system_page, suffix
):
    def raise_kernel_error(device):
        raise RuntimeError(KERNEL_ERROR + suffix)

    monkeypatch.setattr(cuda, "run_test_kernel", raise_kernel_error)
    assert isinstance(load_runtime(resolve_model_spec(None, "screen")), OpenVinoRuntime)
    assert f"CUDA is not used: {KERNEL_ERROR}" in get_system_page()
    assert len(Worker.objects.get(name="inference-1").device) <= 200


def test_cuda_status_reports_device_when_test_kernel_runs(monkeypatch, get_system_page):
    run_test_kernel = cuda.run_test_kernel
    monkeypatch.setattr(cuda, "run_test_kernel", lambda device: run_test_kernel("cpu"))
    assert has_cuda()
    assert "<td>Mock GPU</td>" in get_system_page()


def test_cuda_status_reports_install_command_when_extra_is_missing(monkeypatch, get_system_page):
    monkeypatch.setitem(sys.modules, "timm", None)
    assert not has_cuda()
    assert "scripts/setup --cuda" in get_system_page()


def test_cuda_status_reports_missing_driver(monkeypatch, get_system_page):
    monkeypatch.setattr(cuda, "DRIVER_LIBRARY", "libmissing.so")
    assert "No NVIDIA driver was found" in get_system_page()
