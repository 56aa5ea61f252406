"""API views for crews, plans and work orders. Crew members access only their crews' orders."""

from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import (
    CONFLICT_RESPONSE,
    JPEG_RESPONSE,
    ConflictAwareViewSet,
    IgnoreAcceptHeaderMixin,
    validate_request,
)
from webapp.core.exceptions import ConflictError
from webapp.core.permissions import ADMINS, CREWS, REVIEWERS, allow_roles
from webapp.core.request_limits import allow_upload
from webapp.crews import downloads, entries, orders, plans
from webapp.crews.api import serializers
from webapp.crews.backlog import get_follow_up_tasks
from webapp.crews.models import Crew, CrewEntry, Plan, Task, WorkOrder, WorkSettings
from webapp.crews.photos import MAX_PHOTO_BYTES
from webapp.crews.route_sheets import PlanOverview, build_route_sheet
from webapp.potholes.ranked.rows import build_row_by_id
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.thumbnails import can_view_thumbnails, render_annotated_thumbnail

ID_PATTERN = "[0-9]{1,15}"
PLAN_RESPONSES = {200: serializers.PlanDetailSerializer, 409: CONFLICT_RESPONSE}


def _build_photo_response(row: Task | CrewEntry) -> FileResponse:
    if not row.photo:
        raise Http404("The crew sent no photo.")
    return FileResponse(row.photo.open("rb"), content_type="image/jpeg")


@allow_roles(GET=REVIEWERS, POST=REVIEWERS, PATCH=REVIEWERS)
class CrewViewSet(viewsets.ModelViewSet):
    queryset = Crew.objects.prefetch_related("members")
    serializer_class = serializers.CrewSerializer
    http_method_names = ["get", "head", "options", "post", "patch"]
    lookup_value_regex = ID_PATTERN


@allow_roles(GET=REVIEWERS, PUT=ADMINS, PATCH=ADMINS)
class WorkSettingsView(generics.RetrieveUpdateAPIView):
    """The quantities, durations and prices that new plans use."""

    serializer_class = serializers.WorkSettingsSerializer

    def get_object(self) -> WorkSettings:
        return WorkSettings.get_current()


@allow_roles(GET=REVIEWERS, POST=REVIEWERS, DELETE=REVIEWERS)
class PlanViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, ConflictAwareViewSet):
    queryset = Plan.objects.select_related("job").prefetch_related("crews").defer("stored_routes")
    serializer_class = serializers.PlanSerializer
    lookup_value_regex = ID_PATTERN

    @extend_schema(responses={202: serializers.PlanSerializer})
    def create(self, request: Request) -> Response:
        """Queue a planning job. Poll the plan until its state is `draft`."""
        validated_data = validate_request(serializers.PlanSerializer, request)
        crews = validated_data.pop("crews")
        plan = plans.create_plan(Plan(**validated_data), crews, get_authenticated_user(request))
        return Response(serializers.PlanSerializer(plan).data, status=202)

    @extend_schema(responses=serializers.PlanDetailSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(serializers.PlanDetailSerializer(PlanOverview(self.get_object())).data)

    @extend_schema(request=serializers.AdjustmentSerializer, responses=PLAN_RESPONSES)
    @action(["post"], detail=True, url_path="adjust", url_name="adjust")
    def adjust_plan(self, request: Request, pk: str) -> Response:
        plan = self.get_object()
        params = validate_request(serializers.AdjustmentSerializer, request)
        plans.adjust_plan(
            plan,
            version=params["version"],
            adjustment=plans.AdjustmentType(params["change"]),
            pothole_ids=params["potholes"],
            crew_id=params.get("crew"),
        )
        return self.retrieve(request, pk)

    @extend_schema(request=serializers.IssueSerializer, responses=PLAN_RESPONSES)
    @action(["post"], detail=True, url_path="issue", url_name="issue")
    def issue_orders(self, request: Request, pk: str) -> Response:
        """Create a work order for each crew that has stops."""
        plan = self.get_object()
        params = validate_request(serializers.IssueSerializer, request)
        orders.issue_orders(
            plan,
            params["version"],
            get_authenticated_user(request),
            params.get("second_order_crews", ()),
        )
        return self.retrieve(request, pk)

    def perform_destroy(self, plan: Plan) -> None:
        plans.discard_plan(plan)


@allow_roles(GET=CREWS)
class WorkOrderViewSet(IgnoreAcceptHeaderMixin, mixins.ListModelMixin, ConflictAwareViewSet):
    queryset = (
        WorkOrder.objects.annotate_task_counts().select_related("plan", "crew").order_by("-pk")
    )
    serializer_class = serializers.WorkOrderSerializer
    lookup_value_regex = ID_PATTERN

    def get_queryset(self) -> QuerySet[WorkOrder]:
        return self.queryset.defer("plan__stored_routes").filter_visible_to(
            get_authenticated_user(self.request)
        )

    @extend_schema(responses=serializers.RouteSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(serializers.RouteSerializer(build_route_sheet(self.get_object())).data)

    @allow_roles(POST=REVIEWERS)
    @extend_schema(request=None, responses=serializers.RouteSerializer)
    @action(["post"], detail=True, url_path="close", url_name="close")
    def close_order(self, request: Request, pk: str) -> Response:
        """Close the order and return its unfinished potholes to the backlog."""
        orders.close_order(self.get_object(), get_authenticated_user(request))
        return self.retrieve(request, pk)

    @extend_schema(responses={(200, "application/pdf"): OpenApiTypes.BINARY})
    @action(detail=True, url_path="pdf", url_name="pdf")
    def download_pdf(self, request: Request, pk: str) -> FileResponse:
        return downloads.build_pdf_response(
            build_route_sheet(self.get_object()), get_authenticated_user(request)
        )

    @extend_schema(responses={(200, "application/gpx+xml"): OpenApiTypes.BINARY})
    @action(detail=True, url_path="gpx", url_name="gpx")
    def download_gpx(self, request: Request, pk: str) -> FileResponse:
        return downloads.build_gpx_response(build_route_sheet(self.get_object()))


@allow_roles(GET=CREWS, POST=CREWS)
class TaskViewSet(IgnoreAcceptHeaderMixin, mixins.RetrieveModelMixin, ConflictAwareViewSet):
    queryset = Task.objects.all()
    serializer_class = serializers.TaskSerializer
    lookup_value_regex = ID_PATTERN

    def get_queryset(self) -> QuerySet[Task]:
        return self.queryset.filter(
            order__in=WorkOrder.objects.filter_visible_to(get_authenticated_user(self.request))
        )

    @allow_upload(MAX_PHOTO_BYTES)
    @extend_schema(
        request=serializers.WorkDoneSerializer,
        responses={200: serializers.TaskSerializer, 409: CONFLICT_RESPONSE},
    )
    @action(["post"], detail=True, url_path="outcome", url_name="outcome")
    def record_outcome(self, request: Request, pk: str) -> Response:
        """Record the outcome. Resending it is idempotent; a conflict goes to the office."""
        task = self.get_object()
        params = validate_request(serializers.WorkDoneSerializer, request)
        entry = entries.submit_entry(
            get_authenticated_user(request), task.order, task, apply_if_late=True, **params
        )
        if entry.state != CrewEntry.State.APPLIED:
            raise ConflictError(f"{entry.conflict} {entry.get_state_display()}.")
        return Response(serializers.TaskSerializer(self.get_object()).data)

    @extend_schema(responses=JPEG_RESPONSE)
    @action(detail=True, url_path="picture", url_name="picture")
    def get_thumbnail(self, request: Request, pk: str) -> HttpResponse:
        """Return the pothole's survey thumbnail, with its polygon drawn on it."""
        task = self.get_object()
        if not can_view_thumbnails(get_authenticated_user(request), task.pothole):
            raise PermissionDenied("Only reviewers see the pictures of a rejected detection.")
        table = get_ranked_table()
        row = build_row_by_id(table, task.pothole_id)
        if not (jpeg := render_annotated_thumbnail(row, table.policy.units)):
            raise Http404("This pothole has no picture.")
        return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "max-age=3600"})

    @extend_schema(responses=JPEG_RESPONSE)
    @action(detail=True, url_path="photo", url_name="photo")
    def get_photo(self, request: Request, pk: str) -> FileResponse:
        """Return the photo that the crew uploaded."""
        return _build_photo_response(self.get_object())

    @allow_roles(GET=REVIEWERS)
    @extend_schema(responses=serializers.TaskSerializer(many=True))
    @action(detail=False, url_path="follow-ups", url_name="follow-ups")
    def list_follow_ups(self, request: Request) -> Response:
        """List the tasks whose pothole was made safe and awaits a permanent repair."""
        page = self.paginate_queryset(get_follow_up_tasks().select_related("done_by"))
        return self.get_paginated_response(serializers.TaskSerializer(page, many=True).data)


@allow_roles(GET=CREWS, POST=CREWS)
class CrewEntryViewSet(IgnoreAcceptHeaderMixin, mixins.ListModelMixin, ConflictAwareViewSet):
    queryset = CrewEntry.objects.select_related("sender", "decided_by")
    serializer_class = serializers.CrewEntrySerializer
    lookup_value_regex = ID_PATTERN
    filter_backends = (DjangoFilterBackend,)  # type: ignore[assignment]
    filterset_fields = ["state"]

    def get_queryset(self) -> QuerySet[CrewEntry]:
        return self.queryset.filter(
            order__in=WorkOrder.objects.filter_visible_to(get_authenticated_user(self.request))
        )

    @allow_upload(MAX_PHOTO_BYTES)
    @extend_schema(
        request=serializers.NewCrewEntrySerializer, responses=serializers.CrewEntrySerializer
    )
    def create(self, request: Request) -> Response:
        """Store an entry. A late or conflicting one is `pending` until the office decides."""
        params = validate_request(serializers.NewCrewEntrySerializer, request)
        # Any order is accepted, since the sender may have changed crews while offline.
        task = get_object_or_404(Task, pk=params.pop("task")) if "task" in params else None
        order = task.order if task else get_object_or_404(WorkOrder, pk=params.pop("order"))
        entry = entries.submit_entry(get_authenticated_user(request), order, task, **params)
        return Response(serializers.CrewEntrySerializer(entry).data)

    @allow_roles(POST=REVIEWERS)
    @extend_schema(
        request=serializers.EntryDecisionSerializer,
        responses={200: serializers.CrewEntrySerializer, 409: CONFLICT_RESPONSE},
    )
    @action(["post"], detail=True, url_path="decide", url_name="decide")
    def decide_entry(self, request: Request, pk: str) -> Response:
        """Accept or dismiss a pending entry."""
        entry = self.get_object()
        params = validate_request(serializers.EntryDecisionSerializer, request)
        entries.decide_entry(
            entry, get_authenticated_user(request), params["accept"], params.get("pothole")
        )
        return Response(serializers.CrewEntrySerializer(entry).data)

    @extend_schema(responses=JPEG_RESPONSE)
    @action(detail=True, url_path="photo", url_name="photo")
    def get_photo(self, request: Request, pk: str) -> FileResponse:
        """Return the entry's photo."""
        return _build_photo_response(self.get_object())
