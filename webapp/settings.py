"""Django settings with safe single-host defaults. docs/configuration.md lists the variables."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP

from webapp.core.data_directory import (
    ROOT,
    get_default_data_directory,
    load_or_create_secret_key,
    restrict_permissions,
)
from webapp.core.settings_file import load_settings_file

env = environ.Env()
env.prefix = "ROADMEND_"

DATA_DIRECTORY = Path(env.str("DATA", "") or get_default_data_directory()).expanduser().resolve()
restrict_permissions(DATA_DIRECTORY)
if (DATA_DIRECTORY / "settings.env").exists():
    load_settings_file(DATA_DIRECTORY / "settings.env", env.prefix)
# An empty variable keeps its default, except MAP_TILES, where empty disables the tiles.
env.ENVIRON = {
    name: value for name, value in os.environ.items() if value or name == "ROADMEND_MAP_TILES"
}

# The demo is a separate installation with its own database, broker, storage and secret key.
DEMO = env.bool("DEMO", False)
if DEMO:
    DATA_DIRECTORY /= "demo"
    restrict_permissions(DATA_DIRECTORY)
    for variable in ("DATABASE_URL", "BROKER_URL", "S3_BUCKET", "SECRET_KEY"):
        env.ENVIRON.pop(f"ROADMEND_{variable}", None)
    SESSION_COOKIE_NAME = "demo_sessionid"  # Browsers share cookies between a host's ports.

# Each has a urls.py (pages and navigation) and an api/urls.py (under /api/v1/).
PROJECT_APPS = [
    "webapp.accounts",
    "webapp.jobs",
    "webapp.operations",
    "webapp.surveys",
    "webapp.potholes",
    "webapp.ranking",
    "webapp.reports",
    "webapp.roads",
    "webapp.crews",
]
INSTALLED_APPS = [
    *PROJECT_APPS,
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "webapp.core.middleware.cache_control_middleware",
    "webapp.core.middleware.reject_null_characters",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "webapp.core.permissions.RolePermissionMiddleware",
    "webapp.core.request_limits.MultipartLimitMiddleware",
    "webapp.core.middleware.ConcurrentWriteMiddleware",
    "webapp.ranking.middleware.DisplayUnitsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "webapp.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "webapp.core.navigation.build_site_context",
            ],
            "builtins": ["webapp.core.demo_mode"],
        },
    }
]
FORM_RENDERER = "webapp.core.forms.FormRenderer"

# Limits

MAX_SURVEY_FILES = 50_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # Allows one clock answer per clip of a memory card.
MIN_FREE_BYTES = int(env.float("MIN_FREE_GB", 1) * 10**9)
UPLOAD_EXPIRY_DAYS = env.int("UPLOAD_EXPIRY_DAYS", 7)
LEASE_DURATION_S = env.float("LEASE_S", 60)
STALL_TIMEOUT_S = env.float("STALL_S", 600)
MAX_ATTEMPTS = 3

# Database, broker and storage

DATABASES = {"default": env.db("DATABASE_URL", "sqlite://")}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    if DATABASES["default"]["NAME"] == ":memory:":
        DATABASES["default"]["NAME"] = DATA_DIRECTORY / "roadmend.sqlite3"
    DATABASES["default"]["OPTIONS"] = {
        # Writers queue at BEGIN, instead of failing when a read turns into a write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA cache_size=-32000",
    }
else:
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 10,
        "tcp_user_timeout": 30_000,
        # Release the locks of a worker that hangs inside a transaction.
        "options": f"-c idle_in_transaction_session_timeout={STALL_TIMEOUT_S:.0f}s",
        **DATABASES["default"].get("OPTIONS", {}),
    }
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}

BROKER_URL = env.str("BROKER_URL", f"sqla+sqlite:///{DATA_DIRECTORY / 'broker.sqlite3'}")

MEDIA_ROOT = DATA_DIRECTORY / "files"  # Has no public URL: views check the role, then stream.
UPLOAD_DIRECTORY = DATA_DIRECTORY / "uploads"
UPLOAD_DIRECTORY.mkdir(exist_ok=True)
FILE_UPLOAD_TEMP_DIR = UPLOAD_DIRECTORY  # The system default is often small, or a tmpfs.
MODEL_DIRECTORY = Path(env.str("MODELS", DATA_DIRECTORY / "models"))
STORAGES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
if bucket := env.str("S3_BUCKET", ""):
    from boto3.s3.transfer import TransferConfig
    from botocore.config import Config

    STORAGES["default"] = {
        "BACKEND": "storages.backends.s3.S3Storage",
        "OPTIONS": {
            "bucket_name": bucket,
            "endpoint_url": env.str("S3_ENDPOINT", None),
            "region_name": env.str("S3_REGION", None),
            "access_key": env.str("S3_ACCESS_KEY"),
            "secret_key": env.str("S3_SECRET_KEY"),
            "client_config": Config(
                connect_timeout=5,
                read_timeout=30,
                retries={"mode": "standard", "max_attempts": 2},
                # Not every S3-compatible server supports Amazon's newer checksums.
                request_checksum_calculation="when_required",
                response_checksum_validation="when_required",
            ),
            "transfer_config": TransferConfig(max_concurrency=4),
            "max_memory_size": 2**24,
        },
    }

STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "webapp/static"]
WHITENOISE_USE_FINDERS = True  # Served from the package, so collectstatic is not needed.

# Display

TIME_ZONE = env.str("TIME_ZONE", "") or tzlocal.get_localzone_name() or "UTC"
LANGUAGE_CODE = "en-gb"
UNITS = env.str("UNITS", "metric").lower()
if UNITS not in ("metric", "imperial"):
    raise ImproperlyConfigured(f"ROADMEND_UNITS is “{UNITS}”; it must be metric or imperial.")
MAP_TILES = env.str("MAP_TILES", "https://tile.openstreetmap.org/{z}/{x}/{y}.png")
MAP_ATTRIBUTION = env.str("MAP_ATTRIBUTION", "© OpenStreetMap contributors")

# Security

DEBUG = env.bool("DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or load_or_create_secret_key(DATA_DIRECTORY)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL := env.str("URL", "").rstrip("/").lower():
    parsed_url = urlsplit(PUBLIC_URL)
    if parsed_url.scheme not in ("http", "https") or not parsed_url.hostname or parsed_url.path:
        raise ImproperlyConfigured(
            f"ROADMEND_URL is “{PUBLIC_URL}”; it must be like https://roads.example.org."
        )
    ALLOWED_HOSTS.append(parsed_url.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^health/"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# OpenStreetMap rejects tile requests without a referrer, which Django's default policy omits.
SECURE_REFERRER_POLICY = "strict-origin-when-cross-origin"
# Pages run only our script files, and contact no external host except the tile server.
tile_url = urlsplit(MAP_TILES)
tile_origins = [f"{tile_url.scheme}://{tile_url.netloc}"] if tile_url.netloc else []
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "style-src": [CSP.SELF, CSP.UNSAFE_INLINE],
    "img-src": [CSP.SELF, "data:", "blob:", *tile_origins],
    "connect-src": [CSP.SELF, *tile_origins],
    "worker-src": [CSP.SELF, "blob:"],
    "object-src": [CSP.NONE],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "webapp.accounts.passwords.InitialPasswordValidator"}]
LOGIN_URL = LOGOUT_REDIRECT_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = "home"
# Lock out by username and IP address, so that users behind one NAT do not lock each other out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "webapp.accounts.passwords.get_attempted_username"
AXES_CLIENT_IP_CALLABLE = "webapp.accounts.passwords.get_client_ip"
AXES_FAILURE_LIMIT = 5
MAX_SIGN_IN_FAILURES_PER_IP = 100  # Over all usernames, within AXES_COOLOFF_TIME.
AXES_COOLOFF_TIME = 0.25
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "registration/locked_out.html"

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "webapp.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["webapp.core.permissions.RolePermission"],
    "DEFAULT_PARSER_CLASSES": [
        "webapp.core.request_limits.BoundedJSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "webapp.core.pagination.DefaultPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "webapp.core.api.handle_api_exception",
    "URL_FORMAT_OVERRIDE": None,  # Leaves ?format= to the exports.
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Roadmend",
    "DESCRIPTION": "Send `Authorization: Bearer <token>`. Tokens are made under Your account.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "OutcomeEnum": ["repaired", "made_safe", "not_found"],
        "EntryOutcome": "webapp.crews.models.EntryOutcome",
        "JobState": "webapp.jobs.models.Job.State",
        "SurveyState": "webapp.surveys.models.Survey.State",
        "FileState": "webapp.surveys.models.SurveyFile.State",
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["webapp.core.permissions.RolePermission"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOG_LEVEL = env.str("LOG_LEVEL", "INFO").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "webapp.core.log_format.EscapingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"client_errors": {"()": "webapp.core.log_format.ClientErrorFilter"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["client_errors"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {name: {"level": LOG_LEVEL} for name in ("webapp", "workers")},
}
