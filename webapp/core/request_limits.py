"""Limits on request bodies. Django's DATA_UPLOAD_MAX_MEMORY_SIZE covers all but uploaded files."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from webapp.core.middleware import build_error_response
from webapp.core.permissions import get_action_handler, get_allowed_roles, get_role

MAX_JSON_DEPTH = 32
MAX_JSON_ITEMS = 50_000
"""Per array or object. It allows one clock answer for each file of a survey."""
JSON_DEPTH_MESSAGE = f"The JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels."


def allow_upload[Target](max_bytes: int) -> Callable[[Target], Target]:
    """Let a view function or viewset action receive a multipart body of up to `max_bytes`."""

    def attach_limit(target: Any) -> Any:
        target.max_upload_bytes = max_bytes
        return target

    return attach_limit


class MultipartLimitMiddleware(MiddlewareMixin):
    """Rejects an oversized multipart body before the CSRF check spools it to disk."""

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: Any
    ) -> HttpResponse | None:
        content_length = request.headers.get("Content-Length", "")
        if not (
            (request.content_type or "").startswith("multipart/") and content_length.isdecimal()
        ):
            return None
        method = request.method or ""
        max_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        # DRF checks a token's role before it parses the body, but a session's role after.
        if request.user.is_anonymous or get_role(request.user) in get_allowed_roles(view, method):
            handler = get_action_handler(view, method) or view
            max_bytes = getattr(handler, "max_upload_bytes", max_bytes)
        if int(content_length) <= max_bytes:
            return None
        detail = f"The request has {int(content_length):,} bytes, over the limit of {max_bytes:,}."
        return build_error_response(request, 413, "Too large", detail)


class BoundedJSONParser(JSONParser):
    def parse(self, *arguments: Any, **options: Any) -> Any:
        try:
            document = super().parse(*arguments, **options)
        except RecursionError as error:
            raise ParseError(JSON_DEPTH_MESSAGE) from error
        _check_json_limits(document)
        return document


def _check_json_limits(document: Any) -> None:
    values = [document]
    for _ in range(MAX_JSON_DEPTH + 1):
        containers = [
            value.values() if isinstance(value, dict) else value
            for value in values
            if isinstance(value, dict | list)
        ]
        if not containers:
            return
        if (item_count := max(map(len, containers))) > MAX_JSON_ITEMS:
            raise ParseError(
                f"A JSON array or object has {item_count:,} items, "
                f"over the limit of {MAX_JSON_ITEMS:,}."
            )
        values = list(chain.from_iterable(containers))
    raise ParseError(JSON_DEPTH_MESSAGE)
