"""Views for map imports, coverage and location history."""

from typing import Any

import numpy as np
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone

from inspection.errors import InputError
from inspection.roads.coverage import CoverageState
from inspection.roads.layers import MAX_FILE_BYTES, LayerKind
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.exceptions import ConflictError
from webapp.core.permissions import ADMINS, OFFICE, allow_roles
from webapp.core.request_limits import allow_upload
from webapp.jobs.queue import get_live_workers
from webapp.potholes.ranked.map_features import compute_extent
from webapp.potholes.ranked.table import get_ranked_table
from webapp.ranking.selectors import get_active_units
from webapp.roads import forms, imports
from webapp.roads.attribution import reassign_all_road_attributes
from webapp.roads.coverage import get_survey_coverage
from webapp.roads.drives import withdraw_drive
from webapp.roads.geojson import STATE_KEYS
from webapp.roads.history_potholes import list_recorded_potholes
from webapp.roads.history_summary import build_summary
from webapp.roads.history_types import format_distance
from webapp.roads.inspections import get_inspections
from webapp.roads.models import LAYER_KIND_CHOICES, Drive, Import, RoadClass
from webapp.roads.selectors import find_streets, get_map_data

PAGE_SIZE = 50
MAX_LISTED_IMPORTS = 10
COVERAGE_STATE_LABELS = {
    CoverageState.POTHOLES: "Surveyed, with potholes",
    CoverageState.CLEAR: "Surveyed, no open pothole detected",
    CoverageState.UNUSABLE: "Driven, but unusable",
    CoverageState.NOT_SURVEYED: "Never driven",
}


def build_map_context() -> dict[str, Any]:
    """Build the template context of a page whose map initially shows the whole area."""
    ranked_table = get_ranked_table()
    extent = get_map_data().extent or compute_extent(
        ranked_table, np.flatnonzero(ranked_table.is_open)
    )
    return {"extent": extent, "units": ranked_table.policy.units}


@allow_roles(GET=ADMINS, POST=ADMINS)
@allow_upload(MAX_FILE_BYTES)
def show_map_setup(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        kind = LayerKind.WARDS if request.POST.get("kind") == LayerKind.WARDS else LayerKind.ROADS
        try:
            return redirect(
                imports.create_import(
                    get_authenticated_user(request), kind, request.FILES.getlist("file")
                )
            )
        except InputError as error:
            messages.error(request, str(error))
    map_data = get_map_data()
    context = build_map_context() | {
        "network": map_data.network,
        "length_m": map_data.network and map_data.network.lengths_m.sum(),
        "wards": len(set(map_data.wards.name)) if map_data.wards else 0,
        "kinds": LAYER_KIND_CHOICES,
        "max_file_bytes": MAX_FILE_BYTES,
        "imports": Import.objects.select_related("job", "created_by")[:MAX_LISTED_IMPORTS],
    }
    return render(request, "roads/setup.html", context)


@allow_roles(GET=ADMINS, POST=ADMINS)
def show_import(request: HttpRequest, pk: int) -> HttpResponse:
    map_import = get_object_or_404(Import, pk=pk)
    job = map_import.current_job
    context: dict[str, Any] = {"map_import": map_import}
    if job.is_unfinished:
        context["no_worker"] = not get_live_workers().filter(queue=job.queue).exists()
    elif "HX-Request" in request.headers:
        return HttpResponse(headers={"HX-Refresh": "true"})
    elif map_import.layers and map_import.file:
        try:
            layer = imports.get_layer(
                map_import, request.GET.get("layer", map_import.choices.get("layer"))
            )
            form = forms.FieldMappingForm(map_import, layer, request.POST or None)
            context |= {"layer": layer, "form": form}
            if form.is_valid():
                imports.start_import(map_import, form.cleaned_data | {"layer": layer["name"]})
                return redirect(map_import)
        except InputError as error:
            messages.error(request, str(error))
    return render(request, "roads/import.html", context)


@allow_roles(GET=ADMINS, POST=ADMINS)
def edit_road_classes(request: HttpRequest) -> HttpResponse:
    network = get_map_data().network
    road_classes = RoadClass.objects.filter(name__in=set(network.road_class) if network else ())
    formset = forms.RoadClassFormSet(request.POST or None, queryset=road_classes)
    if formset.is_valid():
        with transaction.atomic():
            formset.save()
            reassign_all_road_attributes()
        messages.success(request, "Saved. It applies to every pothole and to new plans.")
        return redirect("roads:classes")
    return render(request, "roads/classes.html", {"formset": formset})


@allow_roles(GET=OFFICE)
def show_coverage(request: HttpRequest) -> HttpResponse:
    form = forms.StreetSearchForm(request.GET)
    form.full_clean()
    params = form.cleaned_data
    survey_coverage = get_survey_coverage(params.get("since"))
    context = build_map_context()
    if survey_coverage.off_network and not survey_coverage.on_network:
        context["extent"] = survey_coverage.off_network.network.extent
    page = Paginator(form.list_streets(), PAGE_SIZE).get_page(request.GET.get("page"))
    inspections = get_inspections()
    distance_factor = context["units"].get_conversion_factor("km")
    context |= {
        "form": form,
        "since": params.get("since"),
        "survey_coverage": survey_coverage,
        "states": [
            (
                STATE_KEYS[state],
                label,
                survey_coverage.on_network and survey_coverage.on_network.compute_length_m(state),
            )
            for state, label in COVERAGE_STATE_LABELS.items()
        ],
        "inspections": inspections,
        "page": page,
        "rows": [
            (
                street,
                street.potholes_per_km and street.potholes_per_km / distance_factor,
                inspections.by_street.get(street.key),
            )
            for street in page
        ],
    }
    return render(request, "roads/coverage.html", context)


@allow_roles(GET=OFFICE)
def show_location_history(request: HttpRequest) -> HttpResponseBase:
    params = {"day": timezone.localdate(), "radius_m": forms.RADII_M[1]} | request.GET.dict()
    form = forms.LocationHistoryForm(params if "latitude" in params else None, initial=params)
    units = get_active_units()
    radii = {str(radius_m): format_distance(radius_m, units) for radius_m in forms.RADII_M}
    context = build_map_context() | {
        "form": form,
        "radii": radii,
        "radius": str(params["radius_m"]),
        "streets": find_streets(request.GET.get("street", "")).items(),
        "has_network": get_map_data().network is not None,
    }
    if form.is_valid():
        try:
            history = form.build_history()
            potholes = list_recorded_potholes(history, get_authenticated_user(request), units)
            if "pdf" in params:
                from webapp.roads.history_pdf import build_history_pdf_response

                return build_history_pdf_response(history, potholes, units)
            context |= {
                "history": history,
                "potholes": potholes,
                "markers": [
                    [pothole.number, pothole.coordinates.to_lon_lat()]
                    for pothole in potholes
                    if pothole.coordinates
                ],
                "summary": build_summary(history, potholes, units),
            }
        except InputError as error:
            form.add_error(None, str(error))
    return render(request, "roads/record.html", context)


@allow_roles(GET=ADMINS, POST=ADMINS)
def withdraw_passes(request: HttpRequest, pk: int) -> HttpResponse:
    """Withdraw the passes of drive `pk`. The query string is that of the record to return to."""
    drive = get_object_or_404(Drive, pk=pk)
    record_url = f"{reverse('roads:record')}?{request.GET.urlencode()}"
    form = forms.WithdrawalForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            withdraw_drive(drive, get_authenticated_user(request), form.cleaned_data["reason"])
            messages.success(request, f"The passes of “{drive}” no longer count.")
            return redirect(record_url)
        except ConflictError as error:
            messages.error(request, str(error))
    context = {"drive": drive, "form": form, "record_url": record_url}
    return render(request, "roads/withdraw.html", context)
