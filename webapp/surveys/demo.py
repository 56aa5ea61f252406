"""The demo survey: a simulated drive that goes through the normal upload path."""

import tempfile
from pathlib import Path

from inspection.serialization import to_dict
from inspection.simulation.drive import render_drive
from webapp.surveys import lifecycle, uploads
from webapp.surveys.models import CameraProfile, Survey


def create_demo_survey() -> Survey:
    """Return the demo survey, creating and starting it if it does not exist."""
    if survey := Survey.objects.filter(simulated=True).exclude(planning=None).first():
        return survey
    with tempfile.TemporaryDirectory() as directory:
        drive = render_drive(Path(directory))
        camera, _ = CameraProfile.objects.update_or_create(
            name="Simulated camera", defaults=to_dict(drive.camera)
        )
        survey = Survey.objects.create(
            name="Simulated drive", simulated=True, camera_profile=camera
        )
        for path in (drive.video, drive.track):
            with path.open("rb") as content:
                file = uploads.begin_upload(survey, path.name, path.stat().st_size, simulated=True)
                uploads.append_bytes(file, 0, content.read)
    lifecycle.start_survey(survey)
    return survey
