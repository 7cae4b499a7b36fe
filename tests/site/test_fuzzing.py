"""Whatever our parsers are given, they answer or refuse: they neither crash nor stall.

This is the seeded, quick version. `make bench ARGS=parsers` tries far more, and reports the cost.
"""

import gzip
import hashlib
import json
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from django.core.management import CommandError
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from games.management.backups.files import read_heading
from games.models import Night
from tests.evening import Evening
from tests.fuzzing import PARSERS, SIGNS, read_names
from tests.hosting.commands import run

pytestmark = pytest.mark.django_db

STALL = 3  # seconds of this process's own work, which is over ten times the slowest real answer
seeded = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))

BACKUP = gzip.decompress((Path(__file__).parents[1] / "stored" / "third.backup").read_bytes())
HEADING, *ROWS, _ = map(json.loads, BACKUP.splitlines())
ODD_VALUES = [None, True, -1, 2**70, 1e999, "", "\0", "\ud800", "games", "x" * 300, [], {}]
any_json = st.recursive(
    st.sampled_from(ODD_VALUES), lambda inner: st.lists(inner, max_size=2), max_leaves=4
)


@contextmanager
def watchdog():
    """A pattern that backtracks makes no calls to count, so only a clock can stop it."""
    usual = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("It stalled."))
    signal.setitimer(signal.ITIMER_VIRTUAL, STALL)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def write_backup(path, lines):
    """With a true checksum, as another program or a faulty release might."""
    text = b"".join(line + b"\n" for line in lines)
    ending = json.dumps({"sha256": hashlib.sha256(text).hexdigest()}).encode()
    path.write_bytes(gzip.compress(text + ending + b"\n", 1))
    return path


@pytest.mark.parametrize("parser", PARSERS)
@settings(seeded, max_examples=60)
@given(data=st.data())
def test_any_text_is_read_or_refused(parser, data):
    read, texts = PARSERS[parser]
    text = data.draw(texts)
    with watchdog():
        read(text)


@pytest.mark.parametrize(
    "text",
    ["total" + " 1" * 14997 + "x", "#" + "1" * 29990 + "a1", "men\n" * 490 + "abcdefgh," * 3000],
    ids=["total", "number", "subheadings"],
)
def test_lists_that_once_stalled_the_server(text):
    with watchdog():
        read_names(text)


@seeded
@given(field=st.sampled_from(list(HEADING)[1:]), value=any_json, depth=st.sampled_from([0, 9999]))
def test_any_heading_of_a_backup_is_read_or_refused(tmp_path, field, value, depth):
    nested = "[" * depth + json.dumps(value) + "]" * depth
    line = json.dumps(HEADING | {field: "HERE"}).replace('"HERE"', nested)
    with watchdog(), suppress(CommandError):
        heading = read_heading(write_backup(tmp_path / "odd.backup", [line.encode()]))
        assert all(isinstance(app + name, str) for app, name in heading.migrations)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@settings(seeded, max_examples=12, phases=[Phase.generate])
@given(data=st.data())
def test_any_row_of_a_backup_is_restored_or_nothing_is(tmp_path, data):
    rows, place = list(ROWS), data.draw(st.integers(0, len(ROWS) - 1))
    (label, values), odd = rows[place], data.draw(any_json)
    spoiled = [odd, [label, odd], *([label, values | {name: odd}] for name in values)]
    rows[place] = spoiled[data.draw(st.integers(0, len(spoiled) - 1))]
    lines = [json.dumps(entry).encode() for entry in [HEADING, *rows]]
    Night.objects.all().delete()
    try:
        run("restore", write_backup(tmp_path / "odd.backup", lines), "--yes")
        is_restored = True
    except CommandError:
        is_restored = False
    assert Night.objects.exists() == is_restored


def test_no_header_or_cookie_breaks_a_page(client):
    evening = Evening.played_by(client)
    pages = ["/", "/?pick=new", "/games/", "/selection/", "/print/?games=pig&names=%00"]
    pages += ["/games/pig/play/", f"/matches/{evening.in_play.join_key}/"]
    junk = st.lists(st.sampled_from(["http://[x", "//", "testserver", "9" * 30, *SIGNS]))
    junk = junk.map(lambda pieces: "".join(pieces).encode().decode("latin-1"))
    cookies = ["nights", "matches", "seat", "seen", "ruled-out", "print-choices", "selection"]
    held = f"tables={evening.group.host_key}"

    def visit(page, text, cookie="other", is_htmx=False):
        headers = dict.fromkeys(["Referer", "HX-Current-URL", "Accept-Language"], text)
        headers |= {"Cookie": f"{held}; {cookie}={text}", "HX-Request": str(is_htmx).lower()}
        assert client.get(page, headers=headers).status_code < 500

    for is_htmx in (False, True):
        visit("/", "http://[x", is_htmx=is_htmx)
    choices = st.sampled_from(pages), junk, st.sampled_from(["tables", *cookies]), st.booleans()
    settings(seeded, max_examples=60)(given(st.tuples(*choices))(lambda each: visit(*each)))()
