import base64
import io
import random
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.files.storage import default_storage
from django.http import UnreadablePostError
from django.utils import timezone

from webapp.potholes.ingest import service
from webapp.surveys import originals, uploads
from webapp.surveys.api.tus import TUS_CONTENT_TYPE
from webapp.surveys.models import Survey, SurveyFile
from webapp.surveys.retention import expire_uploads

CONTENT = random.Random(1).randbytes(5000)


@pytest.fixture
def tus(make_api_client, monkeypatch):
    monkeypatch.setattr(uploads, "BLOCK_BYTES", 1000)
    client = make_api_client("surveyor")
    endpoint = f"/api/v1/surveys/{client.post('/api/v1/surveys/').json()['id']}/uploads/"

    def begin_upload(name="clip.mp4", size=5000):
        metadata = f"filename {base64.b64encode(name.encode()).decode()}"
        return client.post(
            endpoint, headers={"Upload-Length": str(size), "Upload-Metadata": metadata}
        )

    def send_bytes(url, offset, content):
        return client.generic(
            "PATCH", url, content, TUS_CONTENT_TYPE, HTTP_UPLOAD_OFFSET=str(offset)
        )

    def get_offset(url):
        return int(client.head(url)["Upload-Offset"])

    return SimpleNamespace(
        client=client,
        endpoint=endpoint,
        begin_upload=begin_upload,
        send_bytes=send_bytes,
        get_offset=get_offset,
    )


def read_original(name="clip.mp4"):
    with originals.build_file_opener(Survey.objects.get())(name) as stream:
        return stream.read()


@pytest.mark.parametrize("split_offsets", [[1], [999, 1000, 1001], [2500, 4999], [1000, 4000]])
def test_upload_stores_one_identical_copy_for_any_chunking(tus, split_offsets):
    tus.send_bytes(tus.begin_upload("whole.mp4")["Location"], 0, CONTENT)
    url = tus.begin_upload()["Location"]
    for start, end in zip([0, *split_offsets], [*split_offsets, 5000], strict=True):
        assert tus.get_offset(url) == start
        assert tus.send_bytes(url, start, CONTENT[start:end])["Upload-Offset"] == str(end)
    assert read_original() == CONTENT
    assert len(set(SurveyFile.objects.values_list("digest", "original"))) == 1


@pytest.mark.parametrize("index", [0, 2345, 4999])
def test_upload_stores_both_files_when_one_byte_differs(tus, index):
    modified_content = CONTENT[:index] + bytes([CONTENT[index] ^ 1]) + CONTENT[index + 1 :]
    for content in (CONTENT, modified_content):
        tus.send_bytes(tus.begin_upload()["Location"], 0, content)
    assert (read_original(), read_original("(2)/clip.mp4")) == (CONTENT, modified_content)


def test_append_bytes_keeps_received_bytes_after_disconnect(tus):
    url, stream = tus.begin_upload()["Location"], io.BytesIO(CONTENT)

    def read_until_disconnect(size):
        if stream.tell() >= 3000:
            raise UnreadablePostError
        return stream.read(size)

    with pytest.raises(UnreadablePostError):
        uploads.append_bytes(SurveyFile.objects.get(), 0, read_until_disconnect)
    assert tus.get_offset(url) == 3000
    tus.send_bytes(url, 3000, CONTENT[3000:])
    assert read_original() == CONTENT


def test_append_bytes_rejects_stalled_connection_after_takeover(tus):
    url = tus.begin_upload()["Location"]

    def read_after_takeover(size):
        tus.send_bytes(url, 0, CONTENT[:2000])
        return b"x" * size

    with pytest.raises(uploads.UploadConflictError):
        uploads.append_bytes(SurveyFile.objects.get(), 0, read_after_takeover)
    tus.send_bytes(url, 2000, CONTENT[2000:])
    assert read_original() == CONTENT


def test_upload_is_finalized_by_next_request_after_crash(tus, monkeypatch):
    url, store_original = tus.begin_upload()["Location"], originals.store_original

    def store_and_crash(partial_path, key):
        store_original(partial_path, key)
        raise SystemError

    monkeypatch.setattr(originals, "store_original", store_and_crash)
    with pytest.raises(SystemError):
        tus.send_bytes(url, 0, CONTENT)
    assert tus.get_offset(url) == 5000
    assert read_original() == CONTENT


def test_upload_resets_offset_when_partial_file_is_missing(tus):
    url = tus.begin_upload()["Location"]
    tus.send_bytes(url, 0, CONTENT[:2000])
    uploads.get_partial_path(SurveyFile.objects.get()).unlink()
    assert tus.send_bytes(url, 2000, CONTENT[2000:]).status_code == 409
    assert tus.get_offset(url) == 0


def test_tus_rejects_invalid_requests_without_changing_upload(tus):
    url = tus.begin_upload()["Location"]
    responses = [
        tus.send_bytes(url, 7, b"x"),
        tus.send_bytes(url, "-1", b"x"),
        tus.send_bytes(url, 0, CONTENT + b"x"),
        tus.client.patch(url, {"a": 1}, headers={"Upload-Offset": "0"}),
        tus.client.head(url, headers={"Tus-Resumable": "0.2.2"}),
        tus.begin_upload(size="many"),
        tus.begin_upload(size=2**40),
        tus.begin_upload(name=""),
        tus.begin_upload(name="a\0b"),
        tus.client.post(tus.endpoint, headers={"Upload-Length": "1", "Upload-Metadata": "a ?"}),
    ]
    assert [response.status_code for response in responses] == [
        409,
        400,
        413,
        415,
        412,
        400,
        413,
        400,
        400,
        400,
    ]
    assert SurveyFile.objects.get().received == 0


def test_upload_name_is_sanitized_and_not_used_as_storage_key(tus):
    tus.send_bytes(tus.begin_upload("..\\../DCIM/Väylä 1.mp4")["Location"], 0, CONTENT)
    assert read_original("DCIM/Väylä 1.mp4") == CONTENT
    assert "DCIM" not in SurveyFile.objects.get().original.name


def test_begin_upload_returns_507_when_active_uploads_reserve_disk_space(
    tus, settings, monkeypatch
):
    disk_usage = SimpleNamespace(free=settings.MIN_FREE_BYTES + 8000)
    monkeypatch.setattr(shutil, "disk_usage", lambda directory: disk_usage)
    assert tus.begin_upload().status_code == 201
    response = tus.begin_upload("second.mp4")
    assert response.status_code == 507
    assert "disk is short" in response.json()["detail"]


def test_start_survey_rejects_incomplete_upload(tus):
    url = tus.begin_upload()["Location"]
    start = tus.endpoint.replace("uploads", "start")
    assert "clip.mp4 has not finished" in tus.client.post(start).json()["detail"]
    assert tus.client.delete(url).status_code == 204
    assert tus.client.post(start).json() == {"detail": "Add a video or some photos first."}


def test_expire_uploads_deletes_only_abandoned_incomplete_files(tus):
    tus.send_bytes(tus.begin_upload("whole.mp4")["Location"], 0, CONTENT)
    url = tus.begin_upload()["Location"]
    assert "Upload-Expires" in tus.send_bytes(url, 0, CONTENT[:10])
    partial_path = uploads.get_partial_path(SurveyFile.objects.get(name="clip.mp4"))
    expire_uploads()
    assert partial_path.exists()
    SurveyFile.objects.update(touched_at=timezone.now() - timedelta(days=8))
    expire_uploads()
    assert not partial_path.exists()
    assert tus.client.head(url).status_code == 404
    assert read_original("whole.mp4") == CONTENT


def test_shared_original_is_deleted_with_last_referencing_survey(make_survey, run_commit_callbacks):
    surveys = [make_survey({"clip.mp4": CONTENT}) for _ in range(2)]
    key = surveys[0].files.get().original.name
    for survey, expected_exists in zip(surveys, (True, False), strict=True):
        with run_commit_callbacks():
            service.delete_survey(survey)
        assert default_storage.exists(key) == expected_exists


def test_method_override_is_applied_before_permissions(tus, make_api_client):
    url = tus.begin_upload()["Location"]

    def post_as(method, client=tus.client, content=b""):
        headers = {"X-HTTP-Method-Override": method, "Upload-Offset": "0"}
        return client.generic("POST", url, content, TUS_CONTENT_TYPE, headers=headers)

    assert post_as("PATCH", content=CONTENT[:10]).status_code == 204
    assert post_as("HEAD")["Upload-Offset"] == "10"
    assert post_as("DELETE", make_api_client("viewer")).status_code == 403
    assert post_as("PUT").status_code == 405
    assert post_as("DELETE").status_code == 204
    assert not SurveyFile.objects.exists()


def test_head_returns_binary_and_empty_metadata_unchanged(tus):
    headers = {"Upload-Length": "1", "Upload-Metadata": "filename YS5tcDQ=,digest /v8=,is_final"}
    url = tus.client.post(tus.endpoint, headers=headers)["Location"]
    assert tus.client.head(url)["Upload-Metadata"] == headers["Upload-Metadata"]
