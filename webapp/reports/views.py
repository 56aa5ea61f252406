"""The dashboard, the report for councillors, exports and local accuracy."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse

from inspection.errors import InputError
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import ADMINS, OFFICE, allow_roles
from webapp.jobs.queue import enqueue_user_job
from webapp.jobs.registry import JobName
from webapp.potholes.filters import PotholeFilterForm
from webapp.potholes.ingest.rescoring import get_reviewed_potholes
from webapp.potholes.models import OPEN_STATUSES
from webapp.potholes.ranked.rows import build_rows_with_thumbnails
from webapp.potholes.ranked.table import get_ranked_table
from webapp.ranking.selectors import get_active_ensemble_config, get_active_units
from webapp.reports import accuracy, dashboard
from webapp.reports.alpha_suggestion import build_alpha_report
from webapp.reports.council import DEFINITIONS, build_council_report, list_wards
from webapp.reports.exporting import ExportRequest
from webapp.reports.forms import CouncilReportForm
from webapp.roads.inspections import get_inspections
from webapp.surveys.models import Survey

MAX_DASHBOARD_ROWS = 6


@allow_roles(GET=OFFICE)
def show_dashboard(request: HttpRequest) -> HttpResponse:
    ranked_table = get_ranked_table()
    count_keys = ("is_open", "waiting", "overdue", "urgent")
    context = {
        "counts": {key: int(ranked_table[key].sum()) for key in count_keys},
        "statuses": OPEN_STATUSES,
        "matrix": dashboard.count_by_severity_and_status(ranked_table),
        "high_priority_rows": build_rows_with_thumbnails(
            ranked_table, dashboard.get_high_priority_indices(ranked_table, MAX_DASHBOARD_ROWS)
        ),
        "chart": dashboard.count_found_and_repaired(ranked_table.today),
        "surveys": Survey.objects.defer("track", "unusable")[:MAX_DASHBOARD_ROWS],
        "inspections": get_inspections(),
        "is_empty": not len(ranked_table["id"]),
        "units": ranked_table.policy.units,
    }
    return render(request, "reports/dashboard.html", context)


@allow_roles(GET=OFFICE)
def show_council_report(request: HttpRequest) -> HttpResponseBase:
    wards = list_wards()
    form = CouncilReportForm(wards, request.GET)
    if not form.is_valid():
        return render(request, "reports/council.html", {"form": form})
    params, units = form.cleaned_data, get_active_units()
    report = build_council_report(params["since"], params["until"], params["ward"])
    if "pdf" in request.GET:
        from webapp.reports.council_pdf import build_council_pdf_response

        return build_council_pdf_response(report, units)
    points = report.chart_points
    context = {
        "form": CouncilReportForm(wards, initial=params),
        "report": report,
        "max_flow_count": max(max(point.found_count, point.repaired_count) for point in points),
        "max_backlog_count": max(point.backlog_count for point in points),
        "definitions": DEFINITIONS,
        "units": units,
    }
    return render(request, "reports/council.html", context)


@allow_roles(POST=OFFICE)
def export_potholes(request: HttpRequest) -> HttpResponseBase:
    query = PotholeFilterForm(request.GET).query
    crs = request.POST.get("crs", "").strip()
    try:
        export_request = ExportRequest(query, request.POST.get("format", ""), crs)
        request.session["crs"] = crs
        return (
            export_request.build_download_response(get_authenticated_user(request))
            if export_request.can_run_synchronously
            else redirect(export_request.enqueue_export(get_authenticated_user(request)))
        )
    except InputError as error:
        messages.error(request, str(error))
        return redirect(f"{reverse('potholes:list')}?{query}")


@allow_roles(GET=OFFICE)
def show_accuracy(request: HttpRequest) -> HttpResponse:
    units = get_active_units()
    bands = accuracy.count_reviews_by_confidence()
    review_counts = [band[-1] for band in bands]
    context = {
        "totals": accuracy.ReviewCounts(
            sum(counts.reviewed for counts in review_counts),
            sum(counts.rejected for counts in review_counts),
        ),
        "alpha_report": build_alpha_report(get_active_ensemble_config().alpha),
        "bands": bands,
        "cameras": accuracy.count_reviews_by_camera(units.get_conversion_factor("km")),
        "distance_unit": units.get_unit_name("km"),
        "reasons": accuracy.count_rejection_reasons(),
        "false_negative_count": get_reviewed_potholes().filter(judged__segment_index=None).count(),
    }
    return render(request, "reports/accuracy.html", context)


@allow_roles(POST=ADMINS)
def export_dataset(request: HttpRequest) -> HttpResponse:
    title = "Reviewed frames as a dataset"
    user = get_authenticated_user(request)
    try:
        return redirect(enqueue_user_job(JobName.EXPORT_DATASET, title, user))
    except InputError as error:
        messages.error(request, str(error))
        return redirect("reports:accuracy")
