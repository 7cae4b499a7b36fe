"""Variations that combine on a game's page also combine at the table."""

import pytest


@pytest.mark.parametrize(
    ("key", "target"),
    [("pig:hog:short-game:last-turn", 50), ("everest:short-game:one-a-turn", 12)],
)
def test_a_combination_is_played_on_screen_to_its_own_target(screen, key, target):
    phone = screen(key)
    while not phone.result:
        assert phone.send(do="advised").status == 200
    assert target <= max(phone.match.scores) < 2 * target


def test_the_pad_gives_a_last_turn_at_the_short_target(pad):
    phone = pad("pig:short-game:last-turn").enter(50)
    assert not phone.result
    assert phone.enter(51).result == "Bo wins."
