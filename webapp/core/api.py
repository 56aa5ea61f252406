"""Exception handling, request validation, fields and mixins that the API views share."""

import math
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import inline_serializer
from rest_framework import serializers, viewsets
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import exception_handler

from inspection.errors import InputError
from webapp.core.exceptions import ConfirmationRequiredError, ConflictError

JPEG_RESPONSE = {(200, "image/jpeg"): OpenApiTypes.BINARY}
CONFLICT_RESPONSE = inline_serializer("Conflict", {"detail": serializers.CharField()})
UNITS_BY_SUFFIX = {"m": "m", "mm": "mm", "m2": "m²"}


def handle_api_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Convert an InputError to a 400 response with its message as `detail`."""
    return exception_handler(
        ParseError(str(error)) if isinstance(error, InputError) else error, context
    )


def validate_request(
    serializer_class: type[serializers.Serializer], request: Request, **options: Any
) -> dict[str, Any]:
    serializer = serializer_class(data=request.data, **options)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class ConflictAwareViewSet(viewsets.GenericViewSet):
    filter_backends = ()

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, ConfirmationRequiredError):
            return Response({"detail": str(error), "confirmable": True, "links": error.links}, 409)
        if isinstance(error, ConflictError):
            return Response({"detail": str(error)}, 409)
        return super().handle_exception(error)


class IgnoreAcceptHeaderMixin:
    """Ignores the Accept header, so that requesting a file's media type never causes a 406."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # type: ignore[misc]


class FiniteFloatField(serializers.FloatField):
    """A bounded number. Its error message states the unit that its name ends in."""

    def __init__(self, min_value: float, max_value: float, **options: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **options)

    def run_validators(self, value: float) -> None:
        try:
            super().run_validators(value)
        except serializers.ValidationError as error:
            if unit := UNITS_BY_SUFFIX.get(str(self.field_name).rpartition("_")[2]):
                limits = f"{self.min_value:,g} to {self.max_value:,g} {unit}"
                raise serializers.ValidationError(f"It must be from {limits}.") from error
            raise

    def to_internal_value(self, data: Any) -> float:
        if math.isnan(value := super().to_internal_value(data)):
            self.fail("invalid")
        return float(value)
