import json

from inspection.capture.frame_reader import read_frame
from inspection.detection.classifier import load_classifier
from tests.support.camera_files import build_opener, build_photo


def test_classify_photos_labels_photos_and_skips_other_files(
    make_survey, make_api_client, run_jobs
):
    files = {"a.jpg": build_photo(5), "b.png": build_photo(900, kind="PNG"), "notes.txt": b"Rain."}
    client = make_api_client("surveyor")
    job = client.post(f"/api/v1/surveys/{make_survey(files).pk}/screen/").json()
    run_jobs()
    assert "of 2 photos" in client.get(f"/api/v1/jobs/{job['id']}/").json()["message"]
    predictions = json.loads(client.get(f"/api/v1/jobs/{job['id']}/file/").getvalue())
    assert [prediction["file"] for prediction in predictions] == ["a.jpg", "b.png"]
    for prediction in predictions:
        image = read_frame(prediction["file"], build_opener(files), None).to_rgb()
        assert prediction["probability"] == load_classifier().predict_probability(image)
        assert prediction["label"] == ("pothole" if prediction["probability"] >= 0.5 else "normal")
