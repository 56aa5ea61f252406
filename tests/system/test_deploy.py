"""Static checks of the Compose file, which need no Docker engine."""

import json
import re
import shutil
import subprocess

import pytest

from roadmend.__main__ import main
from tests.support.image import read_instructions
from tests.support.processes import ROOT


@pytest.fixture(scope="module")
def containers(tmp_path_factory):
    if not shutil.which("docker-compose"):
        pytest.skip("Install docker-compose to check the Compose file.")
    example = (ROOT / "deploy/example.env").read_text()
    env_file = tmp_path_factory.mktemp("compose") / "env"
    env_file.write_text(example.replace("=\n", "=x\n"))
    command = ["docker-compose", "--env-file", env_file, "--profile=gpu", "config", "--format=json"]
    return json.loads(subprocess.check_output(command, cwd=ROOT / "deploy"))["services"]


def test_compose_services_use_existing_commands_and_settings(containers):
    setting_names = re.findall(r'env\.\w+\("(\w+)"', (ROOT / "webapp/settings.py").read_text())
    built_containers = {
        name: container for name, container in containers.items() if "build" in container
    }
    assert set(built_containers) == {"web", "worker", "gpu-worker"}
    for container in built_containers.values():
        name, *arguments = container["command"]
        main.get_command(None, name).make_context(name, arguments)
        assert set(container["environment"]) <= {f"ROADMEND_{setting}" for setting in setting_names}


def test_compose_services_build_distinct_tags(containers):
    tags = [
        container["image"]
        for container in containers.values()
        if "build" in container and "image" in container
    ]
    assert len(tags) == len(set(tags))


def test_compose_build_arguments_exist_in_dockerfile(containers):
    declared_arguments = [
        text.split("=")[0] for keyword, text in read_instructions() if keyword == "ARG"
    ]
    assert list(containers["gpu-worker"]["build"]["args"]) == declared_arguments


def test_compose_publishes_only_proxy_ports(containers):
    assert [name for name, container in containers.items() if "ports" in container] == ["proxy"]
