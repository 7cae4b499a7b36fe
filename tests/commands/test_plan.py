import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.usefixtures("already_migrated")


def run(flags):
    output = StringIO()
    call_command("plan", *flags.split(), stdout=output)
    return output.getvalue()


def test_json_gives_each_games_minutes_tables_and_dice():
    plan = json.loads(run("--players 12 --minutes 120 --games bunco --seed 1 --json"))
    assert 96 <= plan["minutes"] == sum(game["minutes"] for game in plan["games"]) <= 120
    (bunco,) = (game for game in plan["games"] if game["slug"] == "bunco")
    assert (bunco["tables"], bunco["dice"]) == ([4, 4, 4], 9)


def test_a_class_can_play_one_game_in_pairs_and_json_names_who_sits_where():
    flags = "--names A,B,C,D,E,F --minutes 40 --games pig --only --table-size 2 --keep-seats"
    (game,) = json.loads(run(f"{flags} --json"))["games"]
    assert (game["slug"], game["tables"]) == ("pig", [2, 2, 2])
    assert game["plays"] > 1
    assert sorted(name for pair in game["seats"] for name in pair) == list("ABCDEF")
    assert [len(pair) for pair in game["seats"]] == [2, 2, 2]


def test_a_seed_repeats_the_plan():
    first, again, other = (run(f"--players 9 --minutes 90 --seed {seed}") for seed in (0, 0, 1))
    assert first == again != other


def test_the_running_order_has_times_seats_and_kit():
    text = run("--names A,B,C,D,E,F,G,H,I --minutes 30 --start 6:30pm --games spider --no-cups")
    for words in (" 6:30 pm  ", "Spider, ", "Table 2: ", "Kit: ", "Spare: "):
        assert words in text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--players 4", "minutes: Give a whole number from 1 to 1440"),
        ("--minutes 30", "players: Give a head count"),
        ("--players 101 --minutes 30", "players: Give a whole number from 1 to 100"),
        ("--players 4 --minutes 1", "smallest change is to allow"),
    ],
)
def test_what_cannot_be_planned_is_explained(flags, message):
    with pytest.raises(CommandError, match=message):
        run(flags)
