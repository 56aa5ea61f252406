"""Middleware for security headers, invalid URLs and concurrent writes, and error responses.

The content security policy allows only our script files, and no external host but the tile server.
"""

import logging
import sys
from collections.abc import Callable

from django.core.exceptions import ObjectDoesNotExist, ObjectNotUpdated
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from webapp.core.exceptions import DISK_FULL_MESSAGE, describe_outage, is_write_conflict

type Handler = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)


def cache_control_middleware(get_response: Handler) -> Handler:
    """Keep every response out of shared caches, and pages and their data out of the browser's.

    On Back, a browser reuses even an expired response, unless it is marked `no-store`.
    """

    def handle_request(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        patch_cache_control(response, private=True)
        if response.get("Content-Type", "").startswith(("text/html", "application/json")):
            patch_cache_control(response, no_store=True)
        return response

    return handle_request


def build_error_response(
    request: HttpRequest, status: int, heading: str, detail: str
) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": detail}, status=status)
    return render(request, "error.html", {"heading": heading, "detail": detail}, status=status)


class ConcurrentWriteMiddleware(MiddlewareMixin):
    """Returns 404 or 409 when another request wrote between this one's validation and write."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, ObjectDoesNotExist | ObjectNotUpdated):
            status, heading, detail = 404, "Nothing here", "It has just been deleted."
        elif is_write_conflict(error):
            status, heading = 409, "Not saved"
            detail = (
                "Another request has just used the same name, or deleted something that this "
                "one refers to. Reload, and try again."
            )
        else:
            return None
        logger.warning("%s conflicts with another request: %r", request.path, error)
        return build_error_response(request, status, heading, detail)


def handle_server_error(request: HttpRequest) -> HttpResponse:
    """Return 503 or 507 for an outage and 500 otherwise, without querying the database."""
    outage = describe_outage(sys.exception())
    status = 507 if outage == DISK_FULL_MESSAGE else 503 if outage else 500
    headers = {"Retry-After": "10"} if outage else {}
    if request.path.startswith("/api/"):
        detail = outage or "Something went wrong on the server."
        return JsonResponse({"detail": detail}, status=status, headers=headers)
    page = render_to_string("500.html", {"outage": outage})
    return HttpResponse(page, status=status, headers=headers)


def reject_null_characters(get_response: Handler) -> Handler:
    """Reject URLs with a null character, which PostgreSQL cannot accept even in a search.

    Forms and serializers validate the request body.
    """

    def handle_request(request: HttpRequest) -> HttpResponse:
        if "%00" in request.get_full_path():
            return JsonResponse({"detail": "An address can’t hold a null character."}, status=400)
        return get_response(request)

    return handle_request
