import factory
from django.utils.text import slugify

from games.models import Game


class GameFactory(factory.django.DjangoModelFactory):
    """An owner's own game: it has no shipped text, no figures and no engine."""

    class Meta:
        model = Game

    name = factory.Sequence(lambda number: f"Kitchen Dice {number}")
    slug = factory.LazyAttribute(lambda game: slugify(game.name))
    hook = "Roll high before the kettle boils."
    group = "two"
    dice = 2
    min_players = 2
    max_players = 6
    minutes = 10
    paper = "score"
    style = "luck"
    min_age = 5
    arithmetic = "adding"
    steps = ["Roll both dice.", "Add them to your score."]
    win = "Be first to 40."
    ties = "There are none."
    sheet = "totals"
    ending = "target"
    target = 40
