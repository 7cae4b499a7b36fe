import logging
import sqlite3
from base64 import urlsafe_b64encode
from contextlib import closing
from random import Random

import pytest

from gamenight.logs import DiscreetFormatter

KEYS = [urlsafe_b64encode(Random(seed).randbytes(16)).decode().rstrip("=") for seed in range(300)]


def logged(text, error=None):
    failure = error and (type(error), error, None)
    return DiscreetFormatter().format(logging.LogRecord("x", 40, "", 0, "%s", (text,), failure))


@pytest.mark.parametrize(
    "shape",
    [
        "/nights/{}/pack.pdf",
        "/groups/{:.20}/",
        "/matches/{}",
        "/matches/{:.20}/",
        "?to=%2Fnights%2F{}%2F",
        "key=({})",
    ],
)
def test_a_key_is_masked_in_messages_and_tracebacks(shape):
    for key in KEYS:
        line = logged(shape.format(key), ValueError(shape.format(key)))
        assert key[:10] not in line
        assert line.count("[key]") == 2


@pytest.mark.parametrize(
    "text", ["/nights/new/", "games/views/nights/running_order.py", "in check_everything_is_new"]
)
def test_ordinary_text_is_left_readable(text):
    assert logged(text).endswith(text)


@pytest.mark.slow
def test_a_real_servers_log_holds_no_key(used):
    with used.server() as server:
        with closing(sqlite3.connect(used.data / "gamenight.sqlite3")) as database:
            database.execute("ALTER TABLE games_game RENAME TO mislaid")
        for section in ("nights", "matches"):
            assert server.browser().visit(f"/{section}/{KEYS[0]}/no/such/page/").status == 500
    assert "/nights/[key]/" in server.log
    assert "/matches/[key]/" in server.log
    assert KEYS[0] not in server.log
