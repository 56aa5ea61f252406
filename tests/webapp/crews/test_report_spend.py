"""The spend on a crew's repair in the report for councillors."""

from django.utils import timezone

from webapp.crews.models import WorkSettings
from webapp.reports.council import build_council_report


def test_report_spend_keeps_plan_rates_after_price_change(tasks, make_api_client):
    url = f"/api/v1/tasks/{tasks[2].pk}/outcome/"
    assert make_api_client("crew").post(url, {"outcome": "repaired"}).status_code == 200
    today = timezone.localdate()
    before = build_council_report(today, today).totals
    WorkSettings.objects.update_or_create(pk=1, defaults={"price_per_tonne": 500})
    after = build_council_report(today, today).totals
    assert after.spend_range == before.spend_range > (0, 0)
    assert after.backlog_cost_range > before.backlog_cost_range
