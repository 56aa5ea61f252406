"""An audit hook that every Python process of a monitored command loads.

It logs each network address and each heavy import, and rejects addresses outside loopback.
"""

import os
import sys

LOOPBACK = ("127.0.0.1", "::1", "localhost")
ADDRESS_ARGUMENT_INDEX = {
    "socket.connect": 1,
    "socket.sendto": 1,
    "socket.getaddrinfo": 0,
    "socket.gethostbyname": 0,
    "socket.gethostbyaddr": 0,
}
pending_imports = {"torch", "openvino", "django"}


def log_event(kind, value):
    with open(os.environ["WATCH_FILE"], "a") as log_file:  # noqa: PTH123
        log_file.write(f"{kind}\t{value}\t{'gunicorn' in sys.orig_argv}\n")


def handle_audit_event(event, arguments):
    if event in ADDRESS_ARGUMENT_INDEX:
        address = arguments[ADDRESS_ARGUMENT_INDEX[event]]
        if isinstance(address, tuple) or event.startswith("socket.get"):  # Not a Unix socket.
            host = address[0] if isinstance(address, tuple) else address
            log_event("address", host)
            if host not in LOOPBACK:
                raise OSError(f"Tests allow no connection to {host}.")
    elif event == "import" and (package := arguments[0].partition(".")[0]) in pending_imports:
        pending_imports.remove(package)
        log_event("import", package)


sys.addaudithook(handle_audit_event)
