"""Property tests of the HTTP header parsers."""

from base64 import b64encode
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.errors import InputError
from webapp.surveys.api import tus
from webapp.surveys.views.media import parse_byte_range

deterministic = settings(derandomize=True, deadline=None, database=None)
RANGES = st.from_regex(r"bytes=[0-9]{0,3}-[0-9]{0,21}", fullmatch=True)
METADATA = st.text().map(lambda name: f"filename {b64encode(name.encode()).decode()}")


def test_parse_byte_range_stays_within_file_size():
    accepted = []

    @deterministic
    @given(RANGES | st.text(), st.integers(0, 500))
    def check_range(header, size):
        if byte_range := parse_byte_range(header, size):
            assert 0 <= byte_range[0] <= byte_range[-1] < size
            accepted.append(byte_range)

    check_range()
    assert len(accepted) >= 5


def test_tus_header_parsers_return_value_or_raise_input_error():
    accepted = Counter()

    @deterministic
    @given(st.text() | st.text("filename QUJD/=,٣²0") | METADATA | st.integers(0).map(str))
    def check_headers(text):
        request = SimpleNamespace(headers={"Upload-Metadata": text, "Upload-Length": text})
        with suppress(InputError):
            metadata = tus._parse_metadata(request)
            assert all(isinstance(value, str) for value in metadata.values())
            accepted["metadata"] += bool(metadata.get("filename"))
        with suppress(InputError):
            assert tus._parse_byte_count(request, "Upload-Length") >= 0
            accepted["length"] += 1

    check_headers()
    assert min(accepted["metadata"], accepted["length"]) >= 5
