"""Tests of subprocess isolation and of storage read errors."""

import io
import os
import signal

import pytest
from botocore.exceptions import EndpointConnectionError

from inspection.capture.file_reader import read_file
from inspection.errors import InputError
from webapp.core.exceptions import describe_outage
from webapp.core.isolation import StorageFileOpener, run_in_subprocess
from webapp.core.storage import RemoteFile


@pytest.mark.parametrize("fault", [(signal.raise_signal, signal.SIGKILL), (signal.pause,)])
def test_run_in_subprocess_raises_input_error_after_crash_or_hang(settings, fault):
    settings.STALL_TIMEOUT_S = 1
    with pytest.raises(InputError, match="crashed or hung"):
        run_in_subprocess(*fault)
    assert run_in_subprocess(os.getpid) != os.getpid()


def test_storage_file_opener_reports_name_of_missing_original(db):
    with pytest.raises(InputError, match=r"a\.mp4 is missing from the storage"):
        run_in_subprocess(StorageFileOpener({"a.mp4": "originals/none"}), "a.mp4")


def test_remote_file_raises_outage_when_read_fails():
    class UnreachableS3Object:
        content_length = 100

        def get(self, Range):  # noqa: N803 (boto3's parameter name)
            raise EndpointConnectionError(endpoint_url="storage")

    with pytest.raises(EndpointConnectionError) as raised:  # noqa: SIM117
        with io.BufferedReader(RemoteFile(UnreachableS3Object())) as stream:
            read_file("a.mp4", stream)
    assert describe_outage(raised.value)
