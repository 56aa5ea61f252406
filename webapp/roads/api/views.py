"""API views for map imports, roads, coverage, streets and location history."""

from typing import Any

from django import forms as django_forms
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from inspection.roads.layers import MAX_FILE_BYTES
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import IgnoreAcceptHeaderMixin, validate_request
from webapp.core.permissions import ADMINS, OFFICE, allow_roles
from webapp.core.request_limits import allow_upload
from webapp.roads import forms, geojson, imports
from webapp.roads.api.serializers import (
    FieldChoiceSerializer,
    ImportSerializer,
    MapFileSerializer,
    RecordSerializer,
    StreetSerializer,
)
from webapp.roads.coverage import get_survey_coverage
from webapp.roads.inspections import get_inspections
from webapp.roads.models import Import
from webapp.roads.selectors import get_map_data

GEOJSON_CONTENT_TYPE = "application/geo+json"
OPENAPI_TYPE_BY_FIELD: dict[type, Any] = {
    django_forms.DateField: OpenApiTypes.DATE,
    django_forms.FloatField: float,
    django_forms.BooleanField: bool,
}


def _build_openapi_parameters(
    form: type[django_forms.Form], *excluded_fields: str
) -> list[OpenApiParameter]:
    return [
        OpenApiParameter(
            name,
            OPENAPI_TYPE_BY_FIELD.get(type(field), str),
            required=field.required,
            description=field.help_text,
        )
        for name, field in form.base_fields.items()
        if name not in excluded_fields
    ]


@allow_roles(GET=ADMINS, POST=ADMINS)
class MapImportViewSet(viewsets.ReadOnlyModelViewSet):
    """Upload a file, wait until its state is `choosing`, and then start it."""

    queryset = Import.objects.select_related("job")
    serializer_class = ImportSerializer
    lookup_value_regex = "[0-9]{1,15}"

    @allow_upload(MAX_FILE_BYTES)
    @extend_schema(
        request={"multipart/form-data": MapFileSerializer}, responses={202: ImportSerializer}
    )
    def create(self, request: Request) -> Response:
        validated_data = validate_request(MapFileSerializer, request)
        map_import = imports.create_import(
            get_authenticated_user(request), validated_data["kind"], validated_data["file"]
        )
        return Response(ImportSerializer(map_import).data, 202)

    @extend_schema(request=FieldChoiceSerializer, responses={202: ImportSerializer})
    @action(["post"], detail=True, url_path="start", url_name="start")
    def start(self, request: Request, pk: str) -> Response:
        map_import = self.get_object()
        imports.start_import(map_import, validate_request(FieldChoiceSerializer, request))
        return Response(ImportSerializer(map_import).data, 202)


@allow_roles(GET=OFFICE)
class RoadsView(IgnoreAcceptHeaderMixin, APIView):
    @extend_schema(
        parameters=_build_openapi_parameters(forms.ViewportForm, "since"),
        responses={(200, GEOJSON_CONTENT_TYPE): dict},
    )
    def get(self, request: Request) -> HttpResponse:
        """Return the roads and ward boundaries, simplified for the bounding box."""
        box = forms.validate_form(forms.ViewportForm(request.query_params))["box"]
        return HttpResponse(geojson.build_roads_geojson(get_map_data(), box), GEOJSON_CONTENT_TYPE)


@allow_roles(GET=OFFICE)
class CoverageView(IgnoreAcceptHeaderMixin, APIView):
    @extend_schema(
        parameters=_build_openapi_parameters(forms.ViewportForm),
        responses={(200, GEOJSON_CONTENT_TYPE): dict},
    )
    def get(self, request: Request) -> HttpResponse:
        """Return lines with a `state` (potholes, clear, unusable or never) and a `date`."""
        params = forms.validate_form(forms.ViewportForm(request.query_params))
        return HttpResponse(
            geojson.build_coverage_geojson(get_survey_coverage(params["since"]), params["box"]),
            GEOJSON_CONTENT_TYPE,
        )


@allow_roles(GET=OFFICE)
@extend_schema(parameters=_build_openapi_parameters(forms.StreetSearchForm))
class StreetListView(generics.ListAPIView):
    """List the streets by descending potholes per km."""

    serializer_class = StreetSerializer
    filter_backends = ()

    def get_queryset(self) -> Any:
        forms.validate_form(form := forms.StreetSearchForm(self.request.query_params))
        return form.list_streets()

    def get_serializer_context(self) -> dict[str, Any]:
        return {"inspections": get_inspections()}


@allow_roles(GET=OFFICE)
class InspectionsView(IgnoreAcceptHeaderMixin, APIView):
    @extend_schema(
        parameters=_build_openapi_parameters(forms.ViewportForm, "since"),
        responses={(200, GEOJSON_CONTENT_TYPE): dict},
    )
    def get(self, request: Request) -> HttpResponse:
        """Return the streets to inspect, as lines with a `state` (due or overdue)."""
        box = forms.validate_form(forms.ViewportForm(request.query_params))["box"]
        return HttpResponse(
            geojson.build_inspections_geojson(get_map_data(), get_inspections(), box),
            GEOJSON_CONTENT_TYPE,
        )


@allow_roles(GET=OFFICE)
class RecordView(APIView):
    @extend_schema(
        parameters=_build_openapi_parameters(forms.LocationHistoryForm), responses=RecordSerializer
    )
    def get(self, request: Request) -> Response:
        """Return every pass, sighting, decision and repair at a location, oldest first."""
        history = forms.LocationHistoryForm(request.query_params).build_history()
        return Response(RecordSerializer(history).data)
