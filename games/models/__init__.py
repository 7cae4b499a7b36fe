from games.models.allowance import Usage
from games.models.game import Game
from games.models.match import Match
from games.models.night import Night, Result
from games.models.queries import GameQuerySet
from games.models.variation import Variation

__all__ = ["Game", "GameQuerySet", "Match", "Night", "Result", "Usage", "Variation"]
