"""The outcomes of files that were unusable or that a survey never reached."""

import numpy as np

from tests.support.camera_files import build_photo, build_video
from webapp.surveys import lifecycle
from webapp.surveys.examination import record_examination


def get_outcomes(survey):
    return {file.name: file.outcome.label for file in survey.files.all()}


def test_truncated_photo_and_black_video_are_unusable(make_survey, make_client, run_jobs):
    noise = np.random.default_rng(0).integers(60, 200, (128, 192, 3), np.uint8)
    photo = build_photo(image=noise)
    black_video = build_video(1, image=lambda number: np.zeros((64, 96, 3), np.uint8))
    survey = make_survey({"whole.jpg": photo, "cut.jpg": photo[:4000], "black.mp4": black_video})
    lifecycle.start_survey(survey)
    run_jobs()
    expected = {"whole.jpg": "Used", "cut.jpg": "Unusable", "black.mp4": "Unusable"}
    assert get_outcomes(survey) == expected
    page = make_client("viewer").get(survey.get_absolute_url()).text
    for text in ("Used: 1 · Unusable: 2", "is usable: damaged.", "is usable: too dark."):
        assert text in page


def test_cancelled_survey_releases_unexamined_files(make_survey, run_jobs):
    files = {"a.mp4": build_video(1)}
    cancelled, second = make_survey(files), make_survey(files)
    lifecycle.start_survey(cancelled)
    run_jobs(["general"])
    lifecycle.cancel_survey(cancelled)
    assert get_outcomes(cancelled) == {"a.mp4": "Not examined"}
    lifecycle.retry_survey(cancelled)
    assert (cancelled.state, get_outcomes(cancelled)) == ("running", {"a.mp4": "Used"})
    lifecycle.cancel_survey(cancelled)

    lifecycle.start_survey(second)
    run_jobs(["general"])
    assert get_outcomes(second) == {"a.mp4": "Used"}
    lifecycle.retry_survey(cancelled)
    run_jobs(["general"])
    assert get_outcomes(cancelled) == {"a.mp4": "Duplicate"}


def test_record_examination_reports_share_of_partly_examined_file(make_survey):
    survey = make_survey({"a.mp4": b"a", "added.mp4": b"b"}, state="cancelled")
    survey.files.update(state="used", kind="video")
    frame_info = {"file": "a.mp4"}
    survey.segments.create(index=0, examined=[{"shot": frame_info, "condition": "usable"}])
    survey.segments.create(index=1, plan={"shots": [frame_info] * 3})
    record_examination(survey)
    assert get_outcomes(survey) == {"a.mp4": "Partly examined", "added.mp4": "Not examined"}
    message = survey.files.get(name="a.mp4").examination_message
    assert message == "The survey stopped after 25% of this file."
