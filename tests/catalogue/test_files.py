import re
import shutil
from itertools import combinations

import pytest
from django.core.exceptions import ValidationError

from games.catalogue.loading.files import CatalogueError
from games.catalogue.loading.sync import sync_catalogue
from games.catalogue.variations import each_variation, vary
from games.engine import rulebook
from games.models import Game
from tests.shipped import FILES, variations_of

pytestmark = pytest.mark.django_db


def test_migrating_loads_all_53_games_and_the_engine_runs_exactly_those():
    assert Game.objects.count() == 53
    assert set(Game.objects.values_list("slug", flat=True)) == set(rulebook.slugs())


@pytest.mark.parametrize(
    ("old", "new", "blames"),
    [
        ("minutes = 15", 'minutes = "soon"', "minutes: This must be a whole number"),
        ("minutes = 15", "minutes = 0", "minutes:"),
        ("minutes = 15", "minuets = 15", "minuets: There is no such field"),
        ("minutes = 15", "", "minutes:"),
        ("minutes = 15", "minutes = ", "not readable"),
        ("max_players = 6", "max_players = 1", "max_players:"),
        ('style = "push-your-luck"', 'style = "fun"', "style:"),
        ("steps = [", "steps = [7,", "steps: This must be a list of lines"),
        ("rulings = [", "rulings = [7,", "rulings: This must be a list of lines"),
        ("rulings = [", 'rulings = ["No question.",', "rulings: A ruling is a question"),
        ('"0, 2.."', '"lots"', "possible_scores:"),
        ('same_as = "hog"', 'same_as = "sow"', "variation hog: same_as:"),
        ('same_as = "hog"', 'edit.steps.9 = "Roll."', "variation hog: steps: Edit lines by number"),
        ('same_as = "hog"', 'replace.name = "Sow"', "variation hog: name:"),
        ('slug = "hog"', 'slug = "skunk"', "variation skunk: slug:"),
        ('also_for = ["two-dice"', 'also_for = ["bad-face"', "variation short-game: also_for:"),
        ("also_for = [", "also_for = 7 # [", "variation short-game: also_for:"),
        ('same_as = "hog"', 'same_as = "hog"\nalso_for = ["skunk"]', "variation hog: also_for:"),
        ('same_as = "hog"', 'same_as = "crag"', "variation last-turn: win: This game has no"),
    ],
)
def test_a_malformed_file_is_refused_by_name_and_field(settings, tmp_path, old, new, blames):
    folder = shutil.copytree(settings.CATALOGUE_DIR, tmp_path / "games")
    for name, before, after in [("aces", '"Aces"', '"Renamed"'), ("pig", old, new)]:
        path = folder / f"{name}.toml"
        path.write_text(path.read_text().replace(before, after, 1))
    stored = list(Game.objects.values())
    with pytest.raises(CatalogueError, match=re.escape(f"pig.toml: {blames}")):
        sync_catalogue(folder)
    assert list(Game.objects.values()) == stored


def test_no_page_leans_on_another_game():
    names = "|".join(re.escape(file.values["name"]) for file in FILES.values())
    for file in FILES.values():
        text = " ".join([*file.values["setup"], *file.values["steps"], *file.values["rulings"]])
        assert not re.search(rf"\b(as|like|see) (in )?({names})\b", text), file.slug


def test_any_two_variations_combine_into_a_valid_game_or_are_refused_by_name():
    for game in Game.objects.prefetch_related("variations"):
        for pair in combinations(variations_of(game.slug), 2):
            try:
                varied = vary(game, [variation.slug for variation in pair])
            except ValidationError as clash:
                refusal = clash.messages[0]
            else:
                varied.clean_fields()
                refusal = "cannot be played together"
                assert {each.slug for each in pair} <= set(varied.key.variations)
            assert "cannot be played together" in refusal


def test_a_game_that_can_run_long_offers_a_shorter_way():
    games = Game.objects.prefetch_related("variations")
    editions = [edition for game in games for edition in [game, *each_variation(game)]]
    assert not [
        edition.key
        for edition in editions
        if not edition.short_way and edition.minutes_for(edition.max_players) > 2 * edition.minutes
    ]


def test_a_variation_that_does_not_run_borrows_no_simulated_length():
    pig = Game.objects.get(slug="pig")
    assert vary(pig, ["skunk"]).length(6) == (vary(pig, ["skunk"]).minutes,) * 2
    assert vary(pig, ["hog"]).length(6) < pig.length(6)
