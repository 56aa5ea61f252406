"""The navigation menu. Each app's urls.py lists its links, which are filtered by role."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import resolve, reverse

from webapp.core.permissions import EVERYONE, allow_roles, get_allowed_roles, get_role


@dataclass(frozen=True)
class NavigationLink:
    label: str
    url_name: str
    order: int
    in_settings_menu: bool = False
    """Whether the link is in the Settings menu instead of the navigation bar."""

    @property
    def url(self) -> str:
        return str(reverse(self.url_name))


@cache
def get_navigation_links(role: str) -> list[NavigationLink]:
    modules = [import_module(f"{app}.urls") for app in settings.PROJECT_APPS]
    links = [link for module in modules for link in getattr(module, "navigation", ())]
    allowed = [link for link in links if role in get_allowed_roles(resolve(link.url).func, "GET")]
    return sorted(allowed, key=lambda link: (link.in_settings_menu, link.order))


def build_site_context(request: HttpRequest) -> dict[str, Any]:
    role = getattr(getattr(request, "user", None), "role", None)
    links = get_navigation_links(role) if role else []
    matching_links = [link for link in links if request.path.startswith(link.url)]
    return {
        "main_links": [link for link in links if not link.in_settings_menu],
        "settings_links": [link for link in links if link.in_settings_menu],
        "current_link": max(matching_links, key=lambda link: len(link.url), default=None),
    }


@allow_roles(GET=EVERYONE)
def redirect_to_home(request: HttpRequest) -> HttpResponse:
    """Redirect to the first navigation link of the user's role."""
    links = get_navigation_links(get_role(request.user))
    return redirect(links[0].url if links else "accounts:account")
