import logging
from io import StringIO

import pytest


@pytest.fixture
def log_stream(monkeypatch):
    monkeypatch.setattr(logging.getHandlerByName("stderr"), "stream", stream := StringIO())
    return stream


def test_forbidden_request_logs_one_line(make_client, log_stream):
    assert make_client("viewer").get("/people/").status_code == 403
    [line] = log_stream.getvalue().splitlines()
    assert line.endswith("Forbidden (Permission denied): /people/")


def test_line_break_in_message_or_exception_starts_no_record(log_stream):
    name = "North\nFORGED\rFORGED\u2028FORGED"
    logging.getLogger("webapp").error("Saved %s", name, exc_info=ValueError(name))
    first_line, *other_lines = log_stream.getvalue().splitlines()
    assert first_line.endswith(r"Saved North\nFORGED\rFORGED\u2028FORGED")
    assert other_lines == ["  ValueError: North", r"  FORGED\rFORGED\u2028FORGED"]
