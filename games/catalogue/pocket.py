"""The pocket edition: every game in one HTML file that asks the network for nothing."""

import hashlib
import re
from base64 import b64encode
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.template.loader import render_to_string

from gamenight import folders
from games.catalogue.filters import tags_of
from games.catalogue.forms.filters import FilterForm
from games.catalogue.models import Game, by_dice
from games.catalogue.score_sheets import sheet_for
from games.catalogue.variations import with_other_sheets
from games.engine.pad.grids import Grid
from games.engine.pad.kinds import PADS, ThirteenBoxesSheet
from games.engine.shapes.boxes import NUMBER_BOXES
from games.engine.shapes.thirteen_boxes import UPPER_BONUS, UPPER_NEEDS

STYLESHEETS = ("base", "controls", "catalogue", "pocket")
SCRIPTS = tuple(f"catalogue/pocket/{name}" for name in ("memory", "whereabouts", "finding", "pad"))


class Pocket(NamedTuple):
    html: str
    policy: str  # a Content-Security-Policy that allows the file's own code and nothing else


def version() -> str:
    """Changes with the release, and whenever the owner changes a game."""
    edited = [field.name for field in Game._meta.fields if field.editable]
    games = list(Game.objects.values_list("retired", "search_index", *edited))
    release = folders.release(), settings.STATIC_ROOT.name
    return hashlib.sha256(repr((release, games)).encode()).hexdigest()[:16]


def pocket_edition() -> Pocket:
    return _made(version())


@lru_cache(maxsize=1)  # every phone at a party asks for it at once
def _made(version: str) -> Pocket:
    games = list(Game.objects.on_offer().prefetch_related("variations"))
    styles = re.sub(r'url\("\.\./(fonts/[^"]+)"\)', _font_within, _joined("css", STYLESHEETS))
    script = _joined("js", SCRIPTS)
    policy = (
        f"default-src 'none'; style-src {_digest(styles)}; script-src {_digest(script)}; "
        "connect-src 'self'; "  # only to ask whether a game that it stands in for is back
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )
    context = {
        "styles": styles,
        "script": script,
        "policy": policy,
        "icon": _data_address("img/icon.svg", "image/svg+xml"),
        "form": FilterForm(),
        "games": games,
        "players": None,
        "groups": by_dice(games).items(),
        "sheets": {each.key: _sheet(each) for game in games for each in with_other_sheets(game)},
        "facts": {game.slug: _facts(game) for game in games},
    }
    return Pocket(_unindented(render_to_string("catalogue/pocket/pocket.html", context)), policy)


def _facts(game: Game) -> dict[str, Any]:
    """What the filters ask about a game, worked out here so that the script only compares."""
    return {
        "minutes": game.minutes,
        "age": game.min_age,
        "dice": game.kit(game.min_players).dice,
        "style": game.style,
        "family": game.family or game.slug,
        "tags": sorted(tags_of(game)),
        "byPlayers": {
            players: {"dice": game.kit(players).dice, "minutes": game.minutes_for(players)}
            for players in game.head_counts
        },
    }


def _sheet(game: Game) -> dict[str, Any]:
    """What the pad needs. It has rows only where a number is written in each."""
    sheet = sheet_for(game, game.min_players)
    is_written = issubclass(PADS[type(sheet)], Grid) and len(sheet.rows) > 1
    facts = {
        "title": game.title,
        "win": game.win if game.chosen else "",
        "rows": [row.label for row in sheet.rows if is_written],
    }
    if isinstance(sheet, ThirteenBoxesSheet):
        bonus = {"rows": len(NUMBER_BOXES), "needs": UPPER_NEEDS, "points": UPPER_BONUS}
        return facts | {"rows": [*facts["rows"], "Five alike again"], "bonus": bonus}
    return facts | (
        {"takesRound": "lowest" if sheet.low_wins else "highest"} if sheet.counts_rounds else {}
    )


def _joined(kind: str, names: tuple[str, ...]) -> str:
    paths = [settings.STATIC_DIR / kind / f"{name}.{kind}" for name in names]
    return _unindented("\n".join(path.read_text(encoding="utf-8") for path in paths))


def _unindented(text: str) -> str:
    return re.sub(r"\n\s+", "\n", text).strip()


def _font_within(found: re.Match[str]) -> str:
    path = found[1]
    media_type = "font/" + path.rpartition(".")[2]
    return f'url("{_data_address(path, media_type)}")'


def _data_address(path: str, media_type: str) -> str:
    content = (settings.STATIC_DIR / path).read_bytes()
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _digest(code: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
