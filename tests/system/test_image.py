"""The Dockerfile's instructions produce a system that serves pages and processes a survey."""

import os
import re
import shutil

import pytest

from tests.support.image import PYTHON_PREFIX, Image


def find_missing_libraries(image):
    """Find unresolved libraries with ldd, since an import would also find conda-forge's copies."""
    modules = ["-path", "*/site-packages/*", "-regex", r".*\.\(cpython-\|abi3\).*so"]
    output = image.run("find", PYTHON_PREFIX, *modules, "-exec", "ldd", "{}", "+")
    return set(re.findall(r"(\S+) => not found", output))


@pytest.mark.soak
def test_image_serves_pages_and_processes_survey(make_site, simulated_drive, short_drive, tmp_path):
    if os.geteuid() or not shutil.which("debootstrap"):
        pytest.skip("Install debootstrap and run as root to test the Dockerfile.")
    image = Image(tmp_path / "root")
    image.build()
    assert not find_missing_libraries(image)
    assert float(image.run("exiftool", "-ver")) >= 13.05

    site = make_site(inject_faults=False)
    site.start_server(
        "--host", "127.0.0.1", "--processes", 1, program=image.wrap_command(*image.command)
    )
    admin = site.sign_in()
    site.add_camera(simulated_drive)
    assert site.get_survey_results(site.start_survey(short_drive))
    for page in ("/potholes/", "/surveys/1/", "/coverage/", "/health/"):
        admin.get(page)
    assert admin.get("export/?format=pdf").content.startswith(b"%PDF")
    assert (image.root / "data/roadmend.sqlite3").stat().st_uid == 1000

    # Negative control: the check detects a library that the Dockerfile omits.
    image.run("dpkg", "--remove", "--force-depends", "libexpat1", user="root")
    assert find_missing_libraries(image) == {"libexpat.so.1"}
