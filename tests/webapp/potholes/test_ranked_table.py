from datetime import date

import pytest
from django.db import transaction

from inspection.exports.columns import COLUMNS
from tests.support.factories import build_sighting, create_potholes, get_versions
from tests.support.policy_forms import get_policy_form_data
from webapp.potholes.models import Pothole
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.types import RankedRow


def get_rows(client):
    return client.get("/api/v1/potholes/").json()["results"]


@pytest.fixture
def admin_api(make_api_client):
    return make_api_client("admin")


@pytest.fixture
def wide_and_deep_potholes(db):
    return create_potholes(
        build_sighting(0, area_m2=0.9, depth_mm=20), build_sighting(50, 1, depth_mm=90)
    )


def test_ranked_table_cache_refreshes_after_each_write_type(transactional_db):
    first, second = create_potholes(build_sighting(0, area_m2=0.3), build_sighting(50))
    assert get_ranked_table() is get_ranked_table()
    assert get_ranked_table().rank.tolist() == [1, 2]
    second.area_m2 = 0.5
    Pothole.objects.bulk_update([second], ["area_m2"])
    assert get_ranked_table().rank.tolist() == [2, 1]
    with transaction.atomic():
        Pothole.objects.filter(pk=first.pk).update(area_m2=9)
        assert get_ranked_table().rank.tolist() == [1, 2]
        transaction.set_rollback(True)
    create_potholes(build_sighting(99, area_m2=0.4, day=1))
    assert get_ranked_table().rank.tolist() == [3, 1, 2]
    second.delete()
    assert get_ranked_table().rank.tolist() == [2, 1]


def test_weights_api_previews_saves_and_restores_version(admin_api, wide_and_deep_potholes):
    wide_id, deep_id = (pothole.pk for pothole in wide_and_deep_potholes)
    depth_weights = {"weights": {"depth": 3, "size": 1}}
    preview = admin_api.post("/api/v1/weights/preview/", depth_weights).data
    assert [(row["id"], row["rank"], row["new_rank"]) for row in preview["up"]] == [(deep_id, 2, 1)]
    assert get_rows(admin_api)[0]["id"] == wide_id
    saved = admin_api.post("/api/v1/weights/", depth_weights | {"name": "Winter"}).data
    assert (saved["created_by"], saved["job"]) == ("admin", None)
    assert admin_api.post("/api/v1/weights/", depth_weights | {"name": "Winter"}).data == saved
    assert [(row["id"], row["score"]) for row in get_rows(admin_api)] == [
        (deep_id, 0.75),
        (wide_id, 0.25),
    ]
    defaults = admin_api.get("/api/v1/weights/").data["results"][-1]
    admin_api.post(f"/api/v1/weights/{defaults['id']}/restore/")
    assert admin_api.get("/api/v1/weights/current/").data["name"] == "Defaults (restored)"
    assert get_rows(admin_api)[0]["id"] == wide_id


@pytest.mark.parametrize(
    "invalid_settings", [{"weights": {"size": 0}}, {"bounds": {"size": [2, 1]}}, {"alpha": 2}]
)
def test_weights_api_rejects_invalid_settings(admin_api, invalid_settings):
    assert admin_api.post("/api/v1/weights/", invalid_settings | {"name": "Bad"}).status_code == 400
    assert admin_api.get("/api/v1/weights/").data["count"] == 0


def test_alpha_change_rescores_detections_and_preserves_reviews(admin_api, run_jobs):
    def apply_alpha_and_list_ids(alpha):
        admin_api.post("/api/v1/weights/", {"name": "Trial", "alpha": alpha})
        run_jobs()
        return sorted(row["id"] for row in get_rows(admin_api))

    apply_alpha_and_list_ids(0.4)
    confidences = (0.9, 0.6, 0.6, 0.6, 0.2)
    high_confidence, true_positive, false_positive, unreviewed, _ = create_potholes(
        *(
            build_sighting(50 * index, confidence=confidence)
            for index, confidence in enumerate(confidences)
        )
    )
    decision_url = "/api/v1/review/decide/"
    admin_api.post(
        decision_url,
        {"potholes": get_versions(high_confidence, true_positive), "status": "confirmed"},
    )
    admin_api.post(
        decision_url,
        {"potholes": get_versions(false_positive), "status": "rejected", "reason": "patch"},
    )
    preview = admin_api.post("/api/v1/weights/preview-ensemble/", {"alpha": 0.7}).data
    assert preview["now"] == {"real": 2, "false": 1, "precision": 2 / 3, "listed": 4}
    assert preview["then"] == {"real": 1, "false": 0, "precision": 1, "listed": 1}
    assert preview["list_changes"] == {"added": 0, "removed": 1, "complete": True}
    assert apply_alpha_and_list_ids(0.7) == [high_confidence.pk, true_positive.pk]
    for settings, expected_count in (({"alpha": 0.1}, 2), ({"alpha": 0.1, "pairing_iou": 0.9}, 1)):
        preview = admin_api.post("/api/v1/weights/preview-ensemble/", settings).data
        assert preview["list_changes"] == {"added": expected_count, "removed": 0, "complete": True}
    assert apply_alpha_and_list_ids(0.1) == [
        high_confidence.pk,
        true_positive.pk,
        unreviewed.pk,
        Pothole.objects.latest("pk").pk,
    ]


def test_policy_sets_severity_deadline_depth_method_and_units(make_client, wide_and_deep_potholes):
    client = make_client("admin")

    def save_policy(**changes):
        return client.post(
            "/policy/",
            get_policy_form_data(client) | changes,
        )

    def get_wide_row():
        return next(row for row in get_rows(client) if row["id"] == wide_and_deep_potholes[0].pk)

    assert (get_wide_row()["severity"], get_wide_row()["due"], get_wide_row()["overdue"]) == (
        "Medium",
        "2025-03-31",
        True,
    )
    save_policy(grade_0_3="H", amount_H=2)
    assert (get_wide_row()["severity"], get_wide_row()["due"]) == ("High", str(date(2025, 3, 5)))
    assert "each larger than the last" in save_policy(depth_1=5).text
    save_policy(depth="paper", units="imperial")
    assert (get_wide_row()["depth_mm"], get_wide_row()["depth_method"]) == (89.3, "paper")
    assert "9.69 ft²" in client.get("/potholes/").text


def test_ranked_row_type_declares_every_column():
    column_keys = {column.key for column in COLUMNS} - {"x", "y"}
    assert RankedRow.__required_keys__ | RankedRow.__optional_keys__ == column_keys | {"picture"}
