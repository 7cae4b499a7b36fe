import pytest

from games.models import Game, Match, Night
from tests.nights.host import plan

pytestmark = pytest.mark.django_db


def test_json_of_an_unknown_version_is_never_misread(client):
    night = plan(client, players=3)
    Night.objects.update(stored_plan=night.stored_plan | {"version": 9})
    with pytest.raises(ValueError, match="version 9"):
        Night.objects.get().plan  # noqa: B018
    match = Match.start(Game.objects.get(slug="pig"), "screen", ["Ann", "Bo"])
    match.stored_version = 2
    for read in (match.pad, match.scene):
        with pytest.raises(ValueError, match="version 2"):
            read()
