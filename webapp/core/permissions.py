"""Roles and access control. A view or method without an `allow_roles` rule is denied."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from rest_framework.permissions import BasePermission

type Roles = frozenset[str]

ANONYMOUS = "stranger"


class Role(models.TextChoices):
    ADMIN = "admin"
    REVIEWER = "reviewer"
    SURVEYOR = "surveyor"
    CREW = "crew"
    VIEWER = "viewer"


ADMINS: Roles = frozenset({Role.ADMIN})
REVIEWERS: Roles = ADMINS | {Role.REVIEWER}
SURVEYORS: Roles = REVIEWERS | {Role.SURVEYOR}
OFFICE: Roles = SURVEYORS | {Role.VIEWER}
CREWS: Roles = REVIEWERS | {Role.CREW}
EVERYONE: Roles = OFFICE | CREWS
PUBLIC: Roles = EVERYONE | {ANONYMOUS}


def allow_roles[Target](**rules: Roles) -> Callable[[Target], Target]:
    """Grant roles access to a view function, view class or viewset action, by HTTP method.

    For example, `@allow_roles(GET=OFFICE, POST=SURVEYORS)`. An action's rules replace those of
    its class. This must be the outermost decorator.
    """

    def attach_rules(target: Any) -> Any:
        target.access_rules = rules
        return target

    return attach_rules


def get_allowed_roles(view: Any, method: str) -> Roles:
    """Return the roles allowed to call `method` on a resolved view or an API view instance."""
    rules = _get_access_rules(view)
    method = "GET" if method in ("HEAD", "OPTIONS") and method not in rules else method
    return (_get_access_rules(get_action_handler(view, method)) or rules).get(method, frozenset())


def get_action_handler(view: Any, method: str) -> Any:
    """Return the viewset action that handles `method`, or None if `view` is not a viewset."""
    actions = getattr(view, "actions", None) or getattr(view, "action_map", {})
    return getattr(getattr(view, "cls", view), actions.get(method.lower(), ""), None)


def _get_access_rules(view: Any) -> dict[str, Roles]:
    view_class = getattr(view, "cls", None) or getattr(view, "view_class", None)
    return getattr(view, "access_rules", None) or getattr(view_class, "access_rules", {})


def get_role(user: Any) -> str:
    return user.role if user.is_authenticated else ANONYMOUS


class RolePermissionMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if hasattr(view, "cls") and RolePermission in view.cls.permission_classes:
            return None  # DRF checks the role later, after token authentication.
        roles = get_allowed_roles(view, request.method or "")
        if ANONYMOUS in roles or get_role(request.user) in roles:
            return None
        if not request.user.is_authenticated:
            return _redirect_to_sign_in(request)
        if not roles and _get_access_rules(view):
            return HttpResponseNotAllowed(_get_access_rules(view))
        raise PermissionDenied


def _redirect_to_sign_in(request: HttpRequest) -> HttpResponse:
    if "HX-Request" in request.headers:  # Reload, so htmx does not swap in the sign-in form.
        return HttpResponse(status=401, headers={"HX-Refresh": "true"})
    return redirect(reverse(settings.LOGIN_URL, query={"next": request.get_full_path()}))


class RolePermission(BasePermission):
    message = "Your role does not allow this."

    def has_permission(self, request: Any, view: Any) -> bool:
        if request.user.is_authenticated and not hasattr(view, request.method.lower()):
            return True  # The view has no handler for the method, so DRF returns 405.
        return get_role(request.user) in get_allowed_roles(view, request.method)
