import secrets
import shutil
import subprocess
from pathlib import Path

import pytest

from gamenight.folders import SHIPPED
from tests.hosting.installation import Installation


@pytest.fixture
def fresh(tmp_path):
    return Installation(tmp_path / "data")


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """An installation that has been started once and then given an owner, and that start."""
    installation = Installation(tmp_path_factory.mktemp("first") / "data")
    with installation.server() as server:
        assert server.browser().visit("/healthz").status == 200
    installation.create_owner()
    return installation, server


@pytest.fixture
def used(first_start, tmp_path):
    return Installation(shutil.copytree(first_start[0].data, tmp_path / "used"))


@pytest.fixture(scope="session")
def cluster():
    if not list(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")):
        pytest.fail("These tests need PostgreSQL: `.ci/postgres true` installs it.")
    command = [SHIPPED / ".ci" / "postgres", "sh", "-c", 'echo "$DATABASE_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        url = run.stdout.readline().strip()
        assert url, "PostgreSQL did not start"
        yield url


@pytest.fixture
def postgres(cluster):
    """The address of an empty database."""
    import psycopg

    name = f"test_{secrets.token_hex(4)}"
    with psycopg.connect(cluster, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{cluster.rpartition('/')[0]}/{name}"
