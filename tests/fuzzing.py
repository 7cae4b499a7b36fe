"""Text that is hard on a parser, and the parsers to give it to. The benchmarks use these too."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.http import QueryDict
from hypothesis import strategies as st

from games.admin.fields import LinesFormField
from games.catalogue.forms.game_keys import games_named
from games.common.fields import SlugsField
from games.common.name_list import LONGEST_LIST, NamesForm, with_only_names
from games.matches.forms.scores import ScoreField, doubt_about
from games.matches.forms.seating import SeatNamesField
from games.models import Game
from games.templatetags.dice import drawn, inked
from games.views.site.guards import LONGEST_PARAMETER, LONGEST_TEXT

SIGNS = [*" \n\t\r,;:|.-–#()[]<>@\"'“”&+*/_=1aA", "\0", "é", "\u0301", "²", "٣", "名", ", ", "123"]
NAME_WORDS = ["total", "count", "men", "name", "first", "Ann", " and ", "Jr.", "1. ", "a@b.cd"]
SUM_WORDS = ["000", "1,000", "9" * 30, "−", " + "]
KEY_WORDS = ["pig", "ten-thousand", ":opening-500", ":short-game", "knock-out", ":ten-rounds"]
RULE_WORDS = ["1..9", "99..1", " by ", "? ", " | ", "each", "[1 2", "@1", "Round ", "9" * 30]


def hard_text(words, longest):
    """A few runs of a few pieces, where a run may be repeated until it nearly fills the limit."""
    piece = st.sampled_from([*words, *SIGNS])
    short = st.lists(piece | st.characters(codec="utf-8"), max_size=4).map("".join)
    repeated = st.lists(piece, min_size=1, max_size=3).map("".join)
    share = st.sampled_from([0.001, 0.02, 0.45])
    run = st.builds(lambda text, part: text * int(part * longest / len(text)), repeated, share)
    return st.tuples(short, run, short, run, short).map("".join)


def read_names(text):
    query = QueryDict(mutable=True)
    query["names"] = text
    form = NamesForm(query)
    if form.is_valid():
        assert all(0 < len(name) <= 60 for name in form.cleaned_data["names"])
    form["names"].value()
    with_only_names(query)
    with suppress(ValidationError):
        SeatNamesField().clean([text])


def read_sum(text):
    with suppress(ValidationError):
        assert abs(ScoreField("Score").clean(text) or 0) <= 1_000_000


def read_keys(text):
    with suppress(ValidationError):
        keys = SlugsField("Games", 120).clean([text])
        assert len(games_named(keys)) == len(keys)


def read_rules(text):
    """As each kind of line that an owner can write. What is accepted must then be readable."""
    lines = LinesFormField().to_python(text)
    for name in ("steps", "scoring", "rulings", "sheet_rows", "sheet_blanks"):
        with suppress(ValidationError):
            for line in Game._meta.get_field(name).clean(lines, None):
                assert drawn(line, ["Ann"])
                assert inked(line)
    with suppress(ValidationError):
        doubt_about(7, Game._meta.get_field("possible_scores").clean(text, None))


PARSERS = {
    "lists of people": (read_names, hard_text(NAME_WORDS, LONGEST_LIST)),
    "sums": (read_sum, hard_text(SUM_WORDS, 200) | hard_text(SUM_WORDS, LONGEST_PARAMETER)),
    "game keys": (read_keys, hard_text(KEY_WORDS, 300) | hard_text(KEY_WORDS, LONGEST_PARAMETER)),
    "rule text": (read_rules, hard_text(RULE_WORDS, 400) | hard_text(RULE_WORDS, LONGEST_TEXT)),
}
