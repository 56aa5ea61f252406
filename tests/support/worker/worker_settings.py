"""The test settings as a top-level module: Celery's spawn fails on one in a namespace package."""

from tests.support.settings import *  # noqa: F403
