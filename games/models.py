"""Every feature's models, where Django looks for them. Import one from its own feature."""

from games.catalogue.models import Game, Variation
from games.common.rate_limits import Usage
from games.common.taps import Tap
from games.groups.models import FinalScore, Group, Opinion, OwnRules, Person, Season
from games.matches.models import Handover, Match, Remark, Seat
from games.nights.models import Edit, Guest, Night, Result, ResultPlayer, Tally

__all__ = [
    "Edit",
    "FinalScore",
    "Game",
    "Group",
    "Guest",
    "Handover",
    "Match",
    "Night",
    "Opinion",
    "OwnRules",
    "Person",
    "Remark",
    "Result",
    "ResultPlayer",
    "Season",
    "Seat",
    "Tally",
    "Tap",
    "Usage",
    "Variation",
]
