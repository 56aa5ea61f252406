"""Runs deploy/Dockerfile's instructions in a debootstrap root, without a Docker engine."""

import json
import re
import shlex
import shutil
import ssl
import subprocess

from tests.support.processes import ROOT

PYTHON_PREFIX = "/opt/python"
"""Not /usr/local, where ld.so would find conda-forge's libraries, which the base image lacks."""
BASE_PACKAGES = "ca-certificates,netbase,tzdata"
"""The packages that python:*-slim adds to a minimal Debian."""
BIND_CONTEXT = "--mount=type=bind,target=/source,rw "
# The mounts are private to the command's namespace, so deleting the root can't reach the host's.
ENTER_ROOT = 'mount --rbind /dev "$0/dev" && mount --rbind /proc "$0/proc" && exec chroot "$@"'


def read_instructions():
    """Return the keyword and argument of each Dockerfile instruction."""
    text = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", " ")
    return re.findall(r"(?m)^([A-Z]+) (.*)$", text)


class Image:
    def __init__(self, root):
        self.root = root
        self.user = "root"
        self.command = []
        self.variables = {"PATH": f"{PYTHON_PREFIX}/bin:/usr/sbin:/usr/bin"}

    def build(self):
        for keyword, argument in read_instructions():
            match keyword:
                case "FROM":
                    self.create_base(*re.fullmatch(r"python:(.+)-slim-(\w+)", argument).groups())
                case "RUN":
                    if argument.startswith(BIND_CONTEXT):
                        self.copy_context(self.root / "source")
                    self.run("sh", "-c", argument.removeprefix(BIND_CONTEXT))
                    shutil.rmtree(self.root / "source", ignore_errors=True)
                case "COPY":
                    source, destination = argument.split()
                    shutil.copy(ROOT / source, self.root / destination.lstrip("/"))
                case "ARG" | "ENV":
                    self.variables |= dict(pair.split("=", 1) for pair in shlex.split(argument))
                case "USER":
                    self.user = argument
                    self.variables["HOME"] = f"/home/{argument}"
                case "ENTRYPOINT" | "CMD":
                    self.command += json.loads(argument)
                case _:
                    assert keyword in ("VOLUME", "EXPOSE"), f"{keyword} is not implemented."

    def create_base(self, python_version, suite):
        options = ["--variant=minbase", f"--include={BASE_PACKAGES}"]
        subprocess.check_call(["debootstrap", *options, suite, self.root])
        prefix = ["--prefix", f"{self.root}{PYTHON_PREFIX}", "--relocate-prefix", PYTHON_PREFIX]
        packages = ["--channel=conda-forge", f"python={python_version}", "pip"]
        subprocess.check_call(["micromamba", "create", "--quiet", "--yes", *prefix, *packages])
        # pip trusts the same certificate authorities as on the host, which may be behind a proxy.
        shutil.copy(ssl.get_default_verify_paths().cafile, self.root / "etc/host-ca.crt")
        self.variables["PIP_CERT"] = "/etc/host-ca.crt"

    def copy_context(self, destination):
        """Copy the paths that the dockerignore file allows to `destination`."""
        allowed = re.findall(r"(?m)^!(.+)$", (ROOT / "deploy/Dockerfile.dockerignore").read_text())
        destination.mkdir()
        for name in allowed:
            (ROOT / name).copy_into(destination)

    def wrap_command(self, *arguments, user=None):
        """Return the host command that runs `arguments` inside the root."""
        user = user or self.user
        namespace = ["unshare", "--mount", "sh", "-c", ENTER_ROOT, self.root]
        variables = [f"{name}={value}" for name, value in self.variables.items()]
        chroot = [f"--userspec={user}:{user}", self.root]
        return [*namespace, *chroot, "/usr/bin/env", "-i", *variables, *arguments]

    def run(self, *arguments, user=None):
        return subprocess.check_output(self.wrap_command(*arguments, user=user), text=True)
