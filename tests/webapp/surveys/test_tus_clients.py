"""The tus endpoint on a real server, with an independent client and with chunked bodies."""

import random
from io import BytesIO

import pytest
from tusclient.client import TusClient

from tests.support.client import Client
from webapp.accounts.models import ApiToken
from webapp.surveys import originals
from webapp.surveys.models import Survey

CONTENT = random.Random(1).randbytes(5000)


@pytest.fixture
def api_client(transactional_db, server, make_user):
    with Client(server.url) as client:
        token = ApiToken.issue_token(make_user("surveyor"), "tests")
        client.headers["Authorization"] = f"Bearer {token}"
        yield client


def read_original(name):
    with originals.build_file_opener(Survey.objects.get())(name) as stream:
        return stream.read()


def test_tuspy_resumes_upload_and_receives_its_metadata(api_client):
    endpoint = f"{api_client.url}/api/v1/surveys/{api_client.create_resource('surveys')}/uploads/"
    tus_client = TusClient(endpoint, {"Authorization": api_client.headers["Authorization"]})
    metadata = {"filename": "Väylä.mp4", "filetype": "video/mp4"}
    uploader = tus_client.uploader(file_stream=BytesIO(CONTENT), chunk_size=1000, metadata=metadata)
    uploader.upload(stop_at=2000)
    response = api_client.head(uploader.url.removeprefix(api_client.url))
    assert response.headers["Upload-Metadata"] == ",".join(uploader.encode_metadata())

    resumed_uploader = tus_client.uploader(file_stream=BytesIO(CONTENT), url=uploader.url)
    assert resumed_uploader.offset == 2000
    resumed_uploader.upload()
    assert read_original("Väylä.mp4") == CONTENT


def test_patch_accepts_chunked_body_up_to_upload_length(api_client):
    survey_id = api_client.create_resource("surveys")
    url = api_client.begin_upload(survey_id, "clip.mp4", len(CONTENT)).headers["Location"]
    response = api_client.send_bytes(url, 0, iter([CONTENT[:700], CONTENT[700:2000]]))
    assert response.request.headers["Transfer-Encoding"] == "chunked"
    assert response.headers["Upload-Offset"] == "2000"
    response = api_client.send_bytes(url, 2000, iter([CONTENT[2000:], b"x"]), check=False)
    assert (response.status_code, api_client.get_upload_offset(url)) == (413, 2000)
    api_client.send_bytes(url, 2000, iter([CONTENT[2000:]]))
    assert read_original("clip.mp4") == CONTENT
