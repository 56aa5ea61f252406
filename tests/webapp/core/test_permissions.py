"""Every URL pattern and method, as every role and anonymously, against ACCESS_MATRIX."""

import logging
import re
import uuid

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.views import View
from rest_framework.permissions import AllowAny
from rest_framework.views import APIView

from tests.support.access_matrix import ACCESS_MATRIX, EVERYONE, PUBLIC
from webapp.core.permissions import Role, RolePermissionMiddleware
from webapp.operations.services import prepare_storage

# POST is last, because it ends the session at /sign-out/.
METHODS = ("GET", "HEAD", "OPTIONS", "PUT", "PATCH", "DELETE", "POST")
PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")


def iterate_routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^").removesuffix("$")
        if isinstance(pattern, URLResolver):
            yield from iterate_routes(pattern.url_patterns, route)
        else:
            yield route


def get_example_paths():
    """Map each URL pattern to a path with nonexistent ids; permissions precede any lookup."""

    def format_name(match):
        return f"<{match[1] or match[2]}>"

    def format_value(match):
        return str(uuid.UUID(int=1)) if match[0].startswith("<uuid:") else "987654"

    return {
        PARAMETER.sub(format_name, route): PARAMETER.sub(format_value, route)
        for route in iterate_routes(get_resolver().url_patterns)
    }


def is_access_denied(response):
    redirects_to_sign_in = response.get("Location", "").startswith("/sign-in/?next=")
    return redirects_to_sign_in or response.status_code in (401, 403)


def test_matrix_lists_every_url_pattern_and_role():
    assert set(get_example_paths()) == set(ACCESS_MATRIX)
    assert set(Role.values) == EVERYONE


@pytest.mark.parametrize("role", sorted(PUBLIC))
def test_role_has_exactly_the_access_in_the_matrix(role, make_client, caplog):
    prepare_storage()  # As `serve` does; readiness requires the S3 bucket.
    caplog.set_level(logging.ERROR, "django.request")
    client = Client() if role == "anonymous" else make_client(role)
    paths, mismatches = get_example_paths(), []
    for pattern in sorted(ACCESS_MATRIX, key="/sign-out/".__eq__):
        rules = ACCESS_MATRIX[pattern]
        rules = dict.fromkeys(("HEAD", "OPTIONS"), rules.get("GET", ())) | rules
        for method in METHODS:
            response = client.generic(method, paths[pattern])
            status = response.status_code
            assert status < 500 or pattern == "/health/", (method, pattern)  # No worker runs.
            allowed = not is_access_denied(response) and status != 405
            if allowed != (role in rules.get(method, ())):
                mismatches.append((method, pattern, status))
    assert mismatches == []


def test_permission_middleware_denies_view_without_rule(rf):
    class AllowAnyView(APIView):
        permission_classes = (AllowAny,)

    request = rf.get("/forgotten/")
    request.user = type("AnonymousUser", (), {"is_authenticated": False})
    for view in (lambda request: None, View.as_view(), AllowAnyView.as_view()):
        assert is_access_denied(RolePermissionMiddleware(print).process_view(request, view, (), {}))


def test_navigation_shows_only_links_allowed_for_role(make_client):
    admin, viewer = (make_client(role).get("/account/").text for role in ("admin", "viewer"))
    assert 'href="/people/"' in admin
    assert 'href="/people/"' not in viewer
    assert 'href="/surveys/"' in viewer
    assert make_client("crew").get("/", follow=True).status_code == 200


def test_content_security_policy_forbids_external_and_inline_scripts(client, db):
    policy = client.get("/sign-in/")["Content-Security-Policy"]
    assert policy.split("; ") == [
        "default-src 'self'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "connect-src 'self'",
        "worker-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]


def test_cache_control_is_private_for_every_response(make_client):
    for path in ("/surveys/", "/api/v1/surveys/", "/missing/"):
        assert "private" in make_client("viewer").get(path)["Cache-Control"]
