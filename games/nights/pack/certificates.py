"""A certificate for each champion of a night, and for each honour of a game in fours."""

from collections.abc import Collection

from games.engine.words import counted, listed
from games.nights.bunco import PlannedFours
from games.nights.models import UNTITLED, Night
from games.planning.guests import Guest
from games.planning.standings import leaders
from games.printing.layout.rule_pages import part
from games.printing.options import PrintOptions
from games.printing.pdf.parts import Document

MOST_GAMES_NAMED = 6
LONG_NAME = 22  # letters; a longer one is set smaller


def certificates(night: Night, options: PrintOptions, unprintable: Collection[str]) -> Document:
    """It has no parts until someone has scored. A name that is missing is left to write in."""
    title = UNTITLED if night.title in unprintable else str(night)
    parts = []
    for guest, honour, deed in _awards(night):
        name = "" if guest.name in unprintable else guest.name
        is_long = len(name) > LONG_NAME
        parts.append(
            part(
                "nights/pack/certificate",
                title=title,
                honour=honour,
                name=name,
                is_long=is_long,
                deed=deed,
            )
        )
    return Document(f"{title} certificates", parts, options.paper, options.text, numbered=False)


def _awards(night: Night) -> list[tuple[Guest, str, str]]:
    """Each winner, with the name of their honour and what they did to earn it."""
    results = list(night.results.all())
    standings = night.standings(results)
    champions = leaders(standings)
    titles = list(dict.fromkeys(result.title for result in results))
    games = listed(titles) if 0 < len(titles) <= MOST_GAMES_NAMED else counted(len(titles), "game")
    honour = "Champion" if len(champions) == 1 else "Joint champion"
    awards = [(guest, honour, f"The best of the night at {games}") for guest in champions]

    fours = PlannedFours.find(night)
    for award in fours.awards if fours else ():
        deed = f"With {award.figure} in all"
        awards += [(guest, award.title, deed) for guest in award.guests]
    return awards
