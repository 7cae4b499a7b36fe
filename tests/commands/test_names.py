from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.pdfs import text_of

pytestmark = pytest.mark.usefixtures("already_migrated")

AMBIGUOUS = "Moss, Ivy\nPatel, Raj"


def run(command, *flags):
    output, notices = StringIO(), StringIO()
    call_command(command, *flags, stdout=output, stderr=notices)
    return output.getvalue(), notices.getvalue()


@pytest.mark.parametrize("command", ["pdf", "plan"])
def test_a_list_in_doubt_is_refused_with_the_flags_that_settle_it(command):
    with pytest.raises(CommandError, match=r"“Moss, Ivy” could be.*--names-from 2 --names-from 1"):
        run(command, "--names", AMBIGUOUS, "--minutes", "30")


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("--names-as rows", "Moss, Ivy"),
        ("--players 2", "Moss, Ivy"),
        ("--names-from 2 --names-from 1", "Ivy Moss"),
        ("--names-from 2 --names-rows 2", "Raj"),
    ],
)
def test_flags_settle_it(flags, name):
    output, _ = run("plan", "--names", AMBIGUOUS, "--minutes", "30", "--json", *flags.split())
    assert f'"{name}"' in output


def test_a_register_prints_as_its_names(tmp_path):
    path = tmp_path / "games.pdf"
    register = "Ivy Moss <ivy@example.org>\nRaj Patel <raj@example.org>"
    _, notices = run("pdf", "pig", "mia", "--scores", "--names", register, "-o", path)
    printed = text_of(path.read_bytes())
    assert "Ivy Moss Raj Patel" in printed
    assert "example" not in printed + notices
    assert "Mia has no score sheet" in notices


@pytest.mark.parametrize("command", ["pdf", "plan"])
def test_bytes_that_are_not_text_are_refused(command):
    as_python_decodes_it = b"Zo\xeb".decode(errors="surrogateescape")
    with pytest.raises(CommandError, match="names: This is not text"):
        run(command, "--minutes", "30", "--names", as_python_decodes_it)
