"""API views for potholes and their review. The HTML pages also write through them."""

from typing import Any

import numpy as np
from django import forms
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import (
    CONFLICT_RESPONSE,
    JPEG_RESPONSE,
    ConflictAwareViewSet,
    IgnoreAcceptHeaderMixin,
    validate_request,
)
from webapp.core.permissions import OFFICE, REVIEWERS, allow_roles
from webapp.potholes.api import serializers
from webapp.potholes.filters import FIELD_HELP, PotholeFilterForm
from webapp.potholes.ingest.location_checks import check_no_duplicate, check_pin_location
from webapp.potholes.ingest.manual import add_from_frame
from webapp.potholes.models import Picture, Pothole
from webapp.potholes.ranked.rows import build_row_by_id, build_rows, explain_rank
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.thumbnails import can_view_thumbnails, render_annotated_thumbnail
from webapp.potholes.review import audit, corrections, decisions, regrouping

PARAMETER_TYPES: dict[type, Any] = {forms.IntegerField: int, forms.DateField: OpenApiTypes.DATE}
FILTER_PARAMETERS = [
    OpenApiParameter(
        name,
        PARAMETER_TYPES.get(type(field), str),
        description=FIELD_HELP.get(name, ""),
        enum=[value for value, _ in getattr(field, "choices", ()) if value] or None,
        many=isinstance(field, forms.MultipleChoiceField),
    )
    for name, field in PotholeFilterForm.base_fields.items()
]
CREATION_RESPONSES = {201: serializers.ChangeSetSerializer, 409: CONFLICT_RESPONSE}
CHANGE_RESPONSES = {200: serializers.ChangeSetSerializer, 409: CONFLICT_RESPONSE}


def _build_change_response(change_set: audit.ChangeSet, status: int = 200) -> Response:
    result = {
        "batch": change_set.batch,
        "action": change_set.action,
        "potholes": list(change_set.potholes.values()),
    }
    return Response(serializers.ChangeSetSerializer(result).data, status)


def _check_thumbnail_access(request: Request, pothole: Pothole | None) -> None:
    if not can_view_thumbnails(get_authenticated_user(request), pothole):
        raise Http404("This picture belongs to no listed pothole, or requires the reviewer role.")


@allow_roles(GET=OFFICE, POST=REVIEWERS, PATCH=REVIEWERS)
class PotholeViewSet(IgnoreAcceptHeaderMixin, ConflictAwareViewSet):
    queryset = Pothole.objects.all()
    serializer_class = serializers.PotholeSerializer
    lookup_value_regex = "[0-9]{1,15}"

    @extend_schema(parameters=FILTER_PARAMETERS)
    def list(self, request: Request) -> Response:
        """List the ranked potholes. Filters never change a score or a rank."""
        ranked_table = get_ranked_table()
        row_indices: Any = PotholeFilterForm(request.query_params).select_row_indices(ranked_table)
        page = np.array(self.paginate_queryset(row_indices), int)
        return self.get_paginated_response(build_rows(ranked_table, page))

    @extend_schema(responses=serializers.PotholeDetailSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """Return one pothole with its rank explanation, sightings, repairs and audit log."""
        pothole = self.get_object()
        ranked_table = get_ranked_table()
        detail = {
            **build_row_by_id(ranked_table, pothole.pk),
            "merged_into": pothole.merged_into_id,
            "explanation": explain_rank(ranked_table, pothole.pk),
            "sightings": pothole.sightings.prefetch_related("pictures"),
            "changes": pothole.changes.select_related("user"),
            "repairs": pothole.repairs.select_related("user"),
        }
        return Response(
            serializers.PotholeDetailSerializer(detail, context={"request": request}).data
        )

    @extend_schema(request=serializers.AdditionSerializer, responses=CREATION_RESPONSES)
    def create(self, request: Request) -> Response:
        """Add an undetected pothole at a latitude and longitude."""
        params = validate_request(serializers.AdditionSerializer, request)
        if not params.get("confirmed"):
            check_pin_location(params["latitude"], params["longitude"])
            if params.get("offer_nearby"):
                check_no_duplicate(params["latitude"], params["longitude"])
        change_set = corrections.add_at_location(
            get_authenticated_user(request),
            latitude=params["latitude"],
            longitude=params["longitude"],
            length_m=params["length_m"],
            width_m=params["width_m"],
            tape_depth_mm=params.get("tape_depth_mm"),
            note=params.get("note", ""),
        )
        return _build_change_response(change_set, 201)

    @extend_schema(request=serializers.FramePolygonSerializer, responses=CREATION_RESPONSES)
    @action(["post"], detail=False, url_path="from-frame", url_name="from-frame")
    def create_from_frame(self, request: Request) -> Response:
        """Add an undetected pothole from a polygon drawn on a survey's video frame or photo."""
        params = validate_request(serializers.FramePolygonSerializer, request)
        change_set = add_from_frame(
            get_authenticated_user(request),
            survey=params["survey"],
            file=params["file"],
            video_s=params["video_s"],
            polygon=params["outline"],
            drawn_width=params.get("drawn_width"),
            note=params.get("note", ""),
            is_confirmed=params.get("confirmed", False),
            offer_nearby=params.get("offer_nearby", False),
        )
        return _build_change_response(change_set, 201)

    @extend_schema(request=serializers.CorrectionSerializer, responses=CHANGE_RESPONSES)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Move the pin, correct the outline or size, or enter a tape depth, severity or note."""
        changes = validate_request(serializers.CorrectionSerializer, request, partial=True)
        version, is_confirmed = changes.pop("version"), changes.pop("confirmed", False)
        pothole = self.get_object()
        if "latitude" in changes and not is_confirmed:
            check_pin_location(changes["latitude"], changes["longitude"], pothole)
        return _build_change_response(
            corrections.correct_pothole(
                get_authenticated_user(request),
                pothole.pk,
                version,
                is_confirmed=is_confirmed,
                **changes,
            )
        )

    @extend_schema(responses=JPEG_RESPONSE)
    @action(detail=True, url_path="picture", url_name="picture")
    def get_thumbnail(self, request: Request, pk: str) -> HttpResponse:
        """Return the pothole's main thumbnail, annotated with its polygon and depth."""
        _check_thumbnail_access(request, self.get_object())
        ranked_table = get_ranked_table()
        row = build_row_by_id(ranked_table, int(pk))
        if not (jpeg := render_annotated_thumbnail(row, ranked_table.policy.units)):
            raise Http404("This pothole has no picture.")
        return HttpResponse(jpeg, content_type="image/jpeg")


@allow_roles(POST=REVIEWERS)
class ReviewViewSet(ConflictAwareViewSet):
    """Review actions. Each is atomic across all of its potholes."""

    @extend_schema(request=serializers.DecisionSerializer, responses=CHANGE_RESPONSES)
    @action(["post"], detail=False, url_path="decide", url_name="decide")
    def apply_decision(self, request: Request) -> Response:
        """Confirm, reject, mark as repaired or return to review."""
        params = validate_request(serializers.DecisionSerializer, request)
        change_set = decisions.apply_decision(
            get_authenticated_user(request),
            versions=params["versions"],
            status=params["status"],
            reason=params.get("reason", ""),
            comment=params.get("comment", ""),
            repaired_on=params.get("repaired_on"),
        )
        return _build_change_response(change_set)

    @extend_schema(request=serializers.PotholeBatchSerializer, responses=CHANGE_RESPONSES)
    @action(["post"], detail=False, url_path="merge", url_name="merge")
    def merge_potholes(self, request: Request) -> Response:
        """Merge several potholes into one."""
        versions = validate_request(serializers.PotholeBatchSerializer, request)["versions"]
        return _build_change_response(
            regrouping.merge_potholes(get_authenticated_user(request), versions)
        )

    @extend_schema(request=serializers.SplitSerializer, responses=CHANGE_RESPONSES)
    @action(["post"], detail=False, url_path="split", url_name="split")
    def split_pothole(self, request: Request) -> Response:
        """Move some of a pothole's sightings to a new pothole."""
        params = validate_request(serializers.SplitSerializer, request)
        change_set = regrouping.split_pothole(
            get_authenticated_user(request), params["id"], params["version"], params["sightings"]
        )
        return _build_change_response(change_set)

    @extend_schema(request=serializers.UndoSerializer, responses=CHANGE_RESPONSES)
    @action(["post"], detail=False, url_path="undo", url_name="undo")
    def undo_batch(self, request: Request) -> Response:
        """Undo an action, unless its potholes have changed since."""
        batch = validate_request(serializers.UndoSerializer, request)["batch"]
        return _build_change_response(audit.undo_batch(batch, get_authenticated_user(request)))


@allow_roles(GET=OFFICE)
class ThumbnailView(IgnoreAcceptHeaderMixin, APIView):
    @extend_schema(responses=JPEG_RESPONSE)
    def get(self, request: Request, pk: int) -> FileResponse:
        """Return a sighting's thumbnail, unannotated and blurred except around the pothole."""
        thumbnail = get_object_or_404(Picture.objects.select_related("sighting__pothole"), pk=pk)
        _check_thumbnail_access(request, thumbnail.sighting.pothole)
        response = FileResponse(thumbnail.image.open("rb"), content_type="image/jpeg")
        patch_cache_control(response, max_age=3600)
        return response
