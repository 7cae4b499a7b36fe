from games.models.allowance import Usage
from games.models.edit import Edit
from games.models.final_score import FinalScore
from games.models.game import Game, GameQuerySet
from games.models.guest import Guest
from games.models.handover import Handover
from games.models.match import Match
from games.models.night import Night
from games.models.playgroup import Opinion, Person, Playgroup, Season
from games.models.remark import Remark
from games.models.result import Result, ResultPlayer
from games.models.seat import Seat
from games.models.tally import Tally
from games.models.tap import Tap
from games.models.variation import Variation

__all__ = [
    "Edit",
    "FinalScore",
    "Game",
    "GameQuerySet",
    "Guest",
    "Handover",
    "Match",
    "Night",
    "Opinion",
    "Person",
    "Playgroup",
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
