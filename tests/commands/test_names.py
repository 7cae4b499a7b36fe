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


@pytest.mark.parametrize(
    ("flags", "people", "is_in_doubt"),
    [([], 4, True), (["--names-as", "rows"], 2, False), (["--players", "2"], 2, False)],
)
def test_a_list_in_doubt_is_read_by_its_commas_with_a_notice(flags, people, is_in_doubt):
    output, notices = run("plan", "--names", AMBIGUOUS, "--minutes", "30", "--json", *flags)
    assert f'"tables": [{people}]' in output
    assert ("“Moss, Ivy” could be one person" in notices) == is_in_doubt
    assert ("Add --names-as rows" in notices) == is_in_doubt


def test_a_register_prints_as_its_names_and_the_rest_is_reported(tmp_path):
    path = tmp_path / "games.pdf"
    register = "Ivy Moss <ivy@example.org>\nRaj Patel <raj@example.org>"
    _, notices = run("pdf", "pig", "mia", "--scores", "--names", register, "-o", path)
    printed = text_of(path.read_bytes())
    assert "Ivy Moss Raj Patel" in printed
    assert "example" not in printed + notices
    assert "Left out: 2 email addresses." in notices
    assert "Mia has no score sheet" in notices


@pytest.mark.parametrize("command", ["pdf", "plan"])
def test_bytes_that_are_not_text_are_refused(command):
    as_python_decodes_it = b"Zo\xeb".decode(errors="surrogateescape")
    with pytest.raises(CommandError, match="names: This is not text"):
        run(command, "--minutes", "30", "--names", as_python_decodes_it)
