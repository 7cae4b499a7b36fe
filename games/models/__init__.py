from games.models import allowance, match, night
from games.models.game import Game
from games.models.queries import GameQuerySet
from games.models.variation import Variation

__all__ = ["Game", "GameQuerySet", "Variation", "allowance", "match", "night"]
