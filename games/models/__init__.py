from games.models.game import Game, GameQuerySet
from games.models.variation import Variation

__all__ = ["Game", "GameQuerySet", "Variation"]
