"""The job that classifies a survey's photos as normal or pothole with MobileNetV2."""

import json

from django.core.files.base import ContentFile

from inspection.capture.photos import decode_photo
from inspection.detection.classifier import load_classifier
from inspection.errors import InputError
from webapp.core.storage import open_stored_file
from webapp.jobs.leases import JobAttempt
from webapp.surveys.models import SurveyFile


def classify_photos(attempt: JobAttempt, survey_id: int) -> None:
    files = SurveyFile.objects.filter(survey=survey_id, kind__in=("", "photo")).exclude(original="")
    classifier = load_classifier()
    predictions = []
    for done_count, file in enumerate(files, 1):
        with attempt.track_open_file(file.name), open_stored_file(file.original.name) as stream:
            photo = decode_photo(stream)
        if photo is not None:
            probability = classifier.predict_probability(photo.to_rgb())
            label = "pothole" if probability >= 0.5 else "normal"
            predictions.append({"file": file.name, "label": label, "probability": probability})
        attempt.report_progress(done_count, len(files))
    if not predictions:
        raise InputError("This survey has no photo that can be read.")
    pothole_count = sum(prediction["label"] == "pothole" for prediction in predictions)
    result_file = ContentFile(json.dumps(predictions).encode(), "screen.json")
    with attempt.commit_result(
        f"{pothole_count} of {len(predictions)} photos show a pothole.", result_file
    ):
        pass
