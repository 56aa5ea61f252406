"""The production settings, on a temporary installation shared by a test run's processes.

With SETUP=scaled, the installation uses PostgreSQL, Redis and S3-compatible storage.
Password hashing is cheap, and inference is memoized.
"""

import atexit
import os
import shutil
import tempfile

from tests.support.inference_cache import enable_inference_cache

PRESERVED_VARIABLES = ("ROADMEND_SAMPLES", "ROADMEND_DETECTRON2_PYTHON")

if "IN_TEST_RUN" not in os.environ:  # Child processes inherit the installation.
    for name in [
        name
        for name in os.environ
        if name.startswith("ROADMEND_") and name not in PRESERVED_VARIABLES
    ]:
        del os.environ[name]  # Tests must never use a developer's database or bucket.
    data_directory = tempfile.mkdtemp(prefix="roadmend-test-")
    atexit.register(shutil.rmtree, data_directory, ignore_errors=True)
    os.environ |= {
        "IN_TEST_RUN": "1",
        "ROADMEND_DATA": data_directory,
        "ROADMEND_MAP_TILES": "",
        "ROADMEND_TIME_ZONE": "Europe/Helsinki",
        "ROADMEND_MIN_FREE_GB": "0.05",
    }
    if os.environ.get("SETUP") == "scaled":
        from tests.support.services import Services

        services = Services()
        atexit.register(services.stop)
        os.environ |= services.create_installation()

from webapp.settings import *  # noqa: E402, F403
from webapp.settings import DATABASES  # noqa: E402

DATABASES["default"]["TEST"] = {"NAME": DATABASES["default"]["NAME"]}
PASSWORD_HASHERS = ["tests.support.hashers.SingleIterationHasher"]
enable_inference_cache()
