from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.pdfs import page_texts

pytestmark = pytest.mark.usefixtures("already_migrated")


def test_it_takes_the_printing_parameters_as_flags(tmp_path):
    path = tmp_path / "games.pdf"
    flags = ["--scores", "pig", "knock-out:ten-rounds", "--names", "Ann; Bo", "--paper", "Letter"]
    call_command("pdf", *flags, "-o", path, stdout=StringIO())
    pig, scores, knock_out, _ = page_texts(path.read_bytes())
    assert pig.startswith("Pig")
    assert "Ann Bo" in scores
    assert "Playing with a change: Ten rounds" in knock_out


@pytest.mark.slow
def test_a_long_job_shows_progress(tmp_path):
    progress = StringIO()
    flags = ["--group", "six", "--names", "A,B,C", "-o", tmp_path / "six.pdf"]
    call_command("pdf", *flags, stdout=StringIO(), stderr=progress)
    assert "5 of 5" in progress.getvalue()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["pgi"], "games: There is no game “pgi”"),
        (["pig", "--paper", "a3"], "paper: Give a4 or letter"),
        (["pig", "-o", "/no/such/folder/pig.pdf"], "Cannot write /no/such/folder/pig.pdf"),
    ],
)
def test_a_mistake_is_named(arguments, says):
    with pytest.raises(CommandError, match=says):
        call_command("pdf", *arguments)
