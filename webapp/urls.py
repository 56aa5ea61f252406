"""The root URL configuration: each app's pages, and its API under /api/v1/."""

from django.conf import settings
from django.urls import include, path

from webapp.core import api_docs, navigation

api_patterns = [path("", include(f"{app}.api.urls")) for app in settings.PROJECT_APPS]

handler500 = "webapp.core.middleware.handle_server_error"
urlpatterns = [
    path("", navigation.redirect_to_home, name="home"),
    *(path("", include(f"{app}.urls")) for app in settings.PROJECT_APPS),
    path("api/v1/", include((api_patterns, "api"))),
    path("api/v1/schema/", api_docs.SchemaView.as_view(), name="api-schema"),
    path("api/v1/docs/", api_docs.ApiReferenceView.as_view(), name="api-docs"),
]
