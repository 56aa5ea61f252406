import pytest

from tests.support.factories import build_sighting, create_survey
from webapp.potholes.models import Picture, Pothole, Status


def test_thumbnail_is_not_found_for_detection_below_alpha(make_client):
    create_survey(build_sighting(0), build_sighting(100, confidence=0.15))
    client = make_client("viewer")
    responses = [client.get(f"/api/v1/pictures/{row.pk}/") for row in Picture.objects.all()]
    assert [response.status_code for response in responses] == [200, 404]


@pytest.mark.parametrize("status", [Status.HIDDEN, Status.REJECTED])
def test_thumbnail_of_hidden_or_rejected_pothole_is_restricted_to_reviewers(make_client, status):
    create_survey(build_sighting(0))
    Pothole.objects.update(status=status)
    page_url = Pothole.objects.get().get_absolute_url()
    thumbnail_url = f"/api/v1/pictures/{Picture.objects.get().pk}/"
    for role, expected_status in (("viewer", 404), ("surveyor", 404), ("reviewer", 200)):
        client = make_client(role)
        assert client.get(thumbnail_url).status_code == expected_status
        assert client.get(f"/api/v1{page_url}picture/").status_code == expected_status
        assert (thumbnail_url in client.get(page_url).text) == (expected_status == 200)
