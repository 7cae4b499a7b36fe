"""A target, a count of rounds or a store of counters is the same in words, sheet and engine."""

import re
from random import Random

from games.catalogue.choices import Ending, SheetKind
from games.engine.match import advised, replay
from games.engine.rulebook import rules_for

ENDS_AT_TARGET = {Ending.TARGET, Ending.LAST_TURN, Ending.LAST_SHORT}
WORDS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "nine": 9, "ten": 10}
WORDS |= {"eleven": 11, "twelve": 12, "thirteen": 13}
NUMBER = rf"\b(\d[\d,]*|{'|'.join(WORDS)})"
TARGET_PHRASES = [
    rf"{NUMBER} or more",
    rf"exactly {NUMBER}",
    rf"all {NUMBER} (?:parts|numbers|squares)",
    rf"first to (?:win|collect) {NUMBER} (?:rounds|counters)",
    rf"{NUMBER}s?, in (?:that )?order",
]
ROUNDS_PHRASES = [
    rf"(?:Play|after|over|of the|when all|everyone has) {NUMBER} (?:rounds|holes|frames|turns)"
]


class Stuck(list):
    """Scores that stay where they are put, whatever is rolled."""

    def __setitem__(self, seat, score):
        pass


def stated(phrases, text):
    found = [number for phrase in phrases for number in re.findall(phrase, text)]
    return {WORDS.get(number) or int(number.replace(",", "")) for number in found}


def engine_of(edition):
    return rules_for(edition.slug).game([variation.slug for variation in edition.chosen])


def played_at_random(edition, players, play=None, most_turns=10**6):
    player = advised(Random(edition.key), careless=range(players))

    def answer(table, question):
        return player(table, question) if table.turns <= most_turns else None

    return replay(play or engine_of(edition), players, then=answer)


def turns_to_win_from(edition, score):
    """How long two players go on when the first is stuck on this score. None if they never end."""

    def play(table):
        table.scores = Stuck([score, 0])
        return engine_of(edition)(table)

    position = played_at_random(edition, 2, play, most_turns=3)
    return position.table.turns if position.finished else None


def with_targets(editions):
    return [edition for edition in editions if edition.ending in ENDS_AT_TARGET]


def test_the_sentence_on_winning_states_the_target(editions):
    for edition in editions:
        expected = {edition.target} if edition.ending in ENDS_AT_TARGET else set()
        if edition.key == "fifty:time-limit":  # it has a target, but the table calls time
            expected = {edition.target}
        if edition.slug != "shut-the-box":  # all nine numbers are its sheet, not a score
            assert stated(TARGET_PHRASES, edition.win) == expected, edition.key


def test_a_sheet_to_be_crossed_off_is_as_long_as_the_target(editions):
    kinds = (SheetKind.TRACK, SheetKind.CROSS_OFF)
    crossed_off = [edition for edition in with_targets(editions) if edition.sheet in kinds]
    assert len(crossed_off) > 10
    for edition in crossed_off:
        assert len(edition.sheet_row_list) == edition.target, edition.key


def test_the_engine_stops_at_the_target_and_not_a_point_before(editions):
    on_screen = [edition for edition in with_targets(editions) if edition.has_engine]
    assert {"pig:hog:short-game", "everest:short-game:one-a-turn"} <= {e.key for e in on_screen}
    for edition in on_screen:
        if "or more" in edition.win:
            turns = 2 if edition.ending == Ending.LAST_TURN else 1
            assert turns_to_win_from(edition, edition.target) == turns, edition.key
            assert turns_to_win_from(edition, edition.target - 1) is None, edition.key
        else:
            end = played_at_random(edition, edition.min_players)
            assert {end.table.scores[seat] for seat in end.winners} == {edition.target}, edition.key


def test_the_words_the_sheet_and_the_engine_count_the_same_rounds(editions):
    checked = set()
    for edition in editions:
        rounds = len(edition.sheet_row_list)
        if edition.ending != Ending.SHEET_FULL or rounds < 2:
            continue
        assert stated(ROUNDS_PHRASES, " ".join([*edition.steps, edition.win])) == {rounds}
        if edition.has_engine:
            players = edition.min_players
            table = played_at_random(edition, players).table
            turns = table.before_tie_break[0] if table.before_tie_break else table.turns
            # A tied round is played again, and a round of Bunco has any number of turns.
            if edition.sheet in (SheetKind.ROUND_WINS, SheetKind.BUNCO):
                assert sum(table.scores) - bool(table.before_tie_break) == rounds, edition.key
            else:
                assert turns == rounds * players, edition.key
            checked.add(edition.key)
    assert {"bunco:short-game", "dice-golf:nine-holes", "going-to-boston:ten-rounds"} <= checked


def test_the_set_up_the_kit_and_the_engine_hand_out_the_same_counters(editions):
    handing_out = [
        edition
        for edition in editions
        if edition.sheet == SheetKind.COUNTERS and edition.counters_each and not edition.target
    ]
    assert len(handing_out) > 10
    for edition in handing_out:
        assert stated([rf"{NUMBER} counters"], edition.setup[0]) == {edition.counters_each}
        if edition.has_engine:
            start = replay(engine_of(edition), 4)
            assert start.table.scores == [edition.counters_each] * 4, edition.key
