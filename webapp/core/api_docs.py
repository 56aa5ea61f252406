"""Views for the OpenAPI schema and the API reference page."""

from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from webapp.core.permissions import EVERYONE, allow_roles


@allow_roles(GET=EVERYONE)
class SchemaView(SpectacularAPIView):
    pass


@allow_roles(GET=EVERYONE)
class ApiReferenceView(SpectacularSwaggerSplitView):
    """Swagger UI without inline scripts, as the content security policy requires."""

    url_name = "api-schema"
    http_method_names = ["get", "head"]  # Its HTML renderer has no template for OPTIONS.
