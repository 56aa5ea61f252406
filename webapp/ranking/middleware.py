"""Show the API's error messages in the display units when a page made the request."""

from typing import Any

from django.http import HttpRequest
from django.template.response import SimpleTemplateResponse
from django.utils.deprecation import MiddlewareMixin
from rest_framework.response import Response

from inspection.formatting import UnitFormatter
from webapp.ranking.selectors import get_active_units


def _convert_messages(errors: Any, units: UnitFormatter) -> Any:
    match errors:
        case str():
            return units.convert_text(errors)
        case list():
            return [_convert_messages(error, units) for error in errors]
        case dict():
            return {name: _convert_messages(error, units) for name, error in errors.items()}
    return errors


class DisplayUnitsMiddleware(MiddlewareMixin):
    """Converts validation and conflict messages. A request with an API token stays metric."""

    def process_template_response(
        self, request: HttpRequest, response: SimpleTemplateResponse
    ) -> SimpleTemplateResponse:
        is_from_page = "Authorization" not in request.headers
        if is_from_page and isinstance(response, Response) and response.status_code in (400, 409):
            response.data = _convert_messages(response.data, get_active_units())
        return response
