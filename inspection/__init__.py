"""Computer vision and ranking, from camera files to potholes. Imports neither Django nor Celery."""

import os
import sys

# Disable Ultralytics' network access: neither footage nor usage data may leave the host.
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
# OpenVINO and NNCF fall back to no-op stubs when their telemetry module cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
