"""Temporary PostgreSQL, Redis and S3-compatible servers, bound to loopback."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import boto3
import psycopg
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tests.support.processes import ManagedProcess, find_free_port

PROGRAMS = ("initdb", "postgres", "redis-server", "weed")
S3_ACCESS_KEY = "roadmend"
S3_SECRET_KEY = "only-for-tests"


def find_missing_programs():
    return [name for name in PROGRAMS if not shutil.which(name)]


class Postgres(ManagedProcess):
    def __init__(self, directory):
        self.port = find_free_port()
        self.url = f"postgres://roadmend@127.0.0.1:{self.port}"
        (data_directory := directory / "postgres").mkdir()
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL rejects root.
        if user:
            shutil.chown(data_directory, user)
        initdb_command = [
            "initdb",
            "--no-sync",
            "-A",
            "trust",
            "-U",
            "roadmend",
            "-E",
            "UTF8",
            data_directory,
        ]
        subprocess.run(
            [*initdb_command, "--no-locale"], user=user, check=True, stdout=subprocess.DEVNULL
        )
        command = [
            "postgres",
            "-D",
            data_directory,
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            "",
            "-F",
        ]
        super().__init__(command, directory / "postgres.log", user=user)

    def is_ready(self):
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(f"{self.url}/postgres"):
            return True

    def stop(self, signal_number=signal.SIGQUIT):
        """Shut down immediately, dropping clients and forcing crash recovery at the next start."""
        self.process.send_signal(signal_number)
        self.process.wait(60)

    def create_database(self, name):
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return f"{self.url}/{name}"


class Redis(ManagedProcess):
    """A Redis server without persistence."""

    def __init__(self, directory):
        self.port = find_free_port()
        command = ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        super().__init__([*command, "--dir", directory, "--databases", 64], directory / "redis.log")

    def is_ready(self):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class Storage(ManagedProcess):
    """A SeaweedFS server with its S3 gateway."""

    def __init__(self, directory):
        (data_directory := directory / "storage").mkdir()
        components = ("master", "volume", "filer", "s3")
        ports = {
            f"{component}.port{suffix}": find_free_port()
            for component in components
            for suffix in ("", ".grpc")
        }
        self.url = f"http://127.0.0.1:{ports['s3.port']}"
        credentials = [{"accessKey": S3_ACCESS_KEY, "secretKey": S3_SECRET_KEY}]
        identity = {
            "name": S3_ACCESS_KEY,
            "credentials": credentials,
            "actions": ["Admin", "Read", "Write"],
        }
        (config_path := directory / "s3.json").write_text(json.dumps({"identities": [identity]}))
        options = ports | {
            "dir": data_directory,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 2000,
            "volume.max": 500,
            "volume.minFreeSpace": "200MiB",
            "filer.localSocket": directory / "filer.socket",
            "s3.localSocket": directory / "s3.socket",
            "s3.config": config_path,
            "s3.port.iceberg": 0,
        }
        command = [
            "weed",
            "server",
            "-s3",
            *(f"-{name}={value}" for name, value in options.items()),
        ]
        super().__init__(command, directory / "storage.log")

    def is_ready(self):
        config = Config(retries={"max_attempts": 0}, read_timeout=5)
        client = boto3.client(
            "s3", "us-east-1", endpoint_url=self.url, aws_access_key_id=S3_ACCESS_KEY,
            aws_secret_access_key=S3_SECRET_KEY, config=config,
        )  # fmt: skip
        with contextlib.suppress(BotoCoreError, ClientError):
            if not client.list_buckets()["Buckets"]:
                client.create_bucket(Bucket="probe")
            return client.put_object(Bucket="probe", Key="probe", Body=bytes(9999))

    def stop(self, signal_number=signal.SIGKILL):
        super().stop(signal_number)


class Services:
    def __init__(self):
        os.environ |= {"AWS_EC2_METADATA_DISABLED": "true", "NO_PROXY": "127.0.0.1,localhost"}
        self._installation_count = 0
        with contextlib.ExitStack() as stack:
            name = stack.enter_context(tempfile.TemporaryDirectory(prefix="roadmend-services-"))
            (directory := Path(name)).chmod(0o711)
            self.database = stack.enter_context(Postgres(directory))
            self.broker = stack.enter_context(Redis(directory))
            self.storage = stack.enter_context(Storage(directory))
            self.stop = stack.pop_all().close

    def create_installation(self):
        """Create an empty database and return the environment variables of a new installation."""
        self._installation_count += 1
        name = f"test-{uuid.uuid4().hex[:8]}"
        return {
            "ROADMEND_DATABASE_URL": self.database.create_database(name),
            "ROADMEND_BROKER_URL": f"redis://127.0.0.1:{self.broker.port}/{self._installation_count}",
            "ROADMEND_S3_BUCKET": name,
            "ROADMEND_S3_ENDPOINT": self.storage.url,
            "ROADMEND_S3_ACCESS_KEY": S3_ACCESS_KEY,
            "ROADMEND_S3_SECRET_KEY": S3_SECRET_KEY,
        }
