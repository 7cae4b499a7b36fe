import pytest

from games.catalogue.candidates import on_offer


@pytest.fixture
def games(db):
    return on_offer()


@pytest.fixture
def game(games):
    return {each.key: each for each in games}
