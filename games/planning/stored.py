"""The shape in which a plan is stored, and how each piece is written and read.

Every key is spelt out, so that renaming a field of the planner cannot break a stored night. A new
key is `NotRequired`, and is read with a value that suits the nights stored without it. For any
other change, raise VERSION and write a migration. Version 1 also held the guests.
"""

from typing import NotRequired, TypedDict

from games.planning.brief import Brief, History, Wish
from games.planning.candidates import Candidate
from games.planning.kit import Kit
from games.planning.length import Length
from games.planning.slots import Slot

VERSION = 3


class StoredBrief(TypedDict):
    people: int
    minutes: int
    dice: int | None
    age: int | None
    paper: bool
    counters: bool
    cups: bool
    mood: str
    nobody_out: bool
    wishes: list[tuple[str, str, list[str]]]
    without: list[str]
    table_size: NotRequired[int | None]
    keep_seats: NotRequired[bool]
    only: NotRequired[bool]
    played: NotRequired[list[str]]
    favourites: NotRequired[list[str]]
    fixed_tables: NotRequired[list[int]]


class StoredKit(TypedDict):
    dice: int
    counters: int
    cups: int
    pencils: int


class StoredGame(TypedDict):
    """A game's facts as they were planned, so that a night opens whatever becomes of the game."""

    key: str
    title: str
    family: str
    head_counts: list[int]
    lengths: list[list[int]]  # typical and long, for each head count
    kits: list[StoredKit]
    teaching: int
    style: str
    min_age: int
    arithmetic: str
    tags: list[str]
    outcome: str
    in_fours: bool
    drawn_sheet: bool
    drops_out: bool
    classic: bool
    good_for_two: bool


class StoredSlot(TypedDict):
    game: StoredGame
    sizes: list[int]
    plays: int
    kept: bool
    number: int
    seats: list[list[int]]  # guests' numbers, table by table
    pause: NotRequired[int]
    began_with: NotRequired[list[list[int]]]
    earlier: NotRequired[list[list[int]]]
    timed_as: NotRequired[int]


class StoredPlan(TypedDict):
    version: int
    brief: StoredBrief
    slots: list[StoredSlot]
    spare: StoredSlot | None
    issued: int
    passed: list[str]
    notes: list[str]
    not_started: NotRequired[int]


def write_brief(brief: Brief) -> StoredBrief:
    return {
        "people": brief.people,
        "minutes": brief.minutes,
        "dice": brief.dice,
        "age": brief.age,
        "paper": brief.paper,
        "counters": brief.counters,
        "cups": brief.cups,
        "mood": brief.mood,
        "nobody_out": brief.nobody_out,
        "wishes": [(name, subject, list(values)) for name, subject, values in brief.wishes],
        "without": list(brief.without),
        "table_size": brief.table_size,
        "keep_seats": brief.keep_seats,
        "only": brief.only,
        "played": list(brief.history.played),
        "favourites": list(brief.history.favourites),
        "fixed_tables": list(brief.fixed_tables),
    }


def read_brief(stored: StoredBrief) -> Brief:
    return Brief(
        people=stored["people"],
        minutes=stored["minutes"],
        dice=stored["dice"],
        age=stored["age"],
        paper=stored["paper"],
        counters=stored["counters"],
        cups=stored["cups"],
        mood=stored["mood"],
        nobody_out=stored["nobody_out"],
        wishes=tuple(Wish(name, words, tuple(values)) for name, words, values in stored["wishes"]),
        without=tuple(stored["without"]),
        table_size=stored.get("table_size"),
        keep_seats=stored.get("keep_seats", False),
        only=stored.get("only", False),
        history=History(
            played=tuple(stored.get("played", ())),
            favourites=tuple(stored.get("favourites", ())),
        ),
        fixed_tables=tuple(stored.get("fixed_tables", ())),
    )


def write_slot(slot: Slot) -> StoredSlot:
    return {
        "game": _write_game(slot.game),
        "sizes": list(slot.sizes),
        "plays": slot.plays,
        "kept": slot.kept,
        "number": slot.number,
        "seats": [list(table) for table in slot.seats],
        "pause": slot.pause,
        "began_with": [list(table) for table in slot.began_with],
        "earlier": [list(contest) for contest in slot.earlier],
        "timed_as": slot.timed_as,
    }


def read_slot(stored: StoredSlot) -> Slot:
    return Slot(
        game=_read_game(stored["game"]),
        sizes=tuple(stored["sizes"]),
        plays=stored["plays"],
        kept=stored["kept"],
        number=stored["number"],
        seats=tuple(tuple(table) for table in stored["seats"]),
        pause=stored.get("pause", 0),
        began_with=tuple(tuple(table) for table in stored.get("began_with", ())),
        earlier=tuple(tuple(contest) for contest in stored.get("earlier", ())),
        timed_as=stored.get("timed_as", 0),
    )


def _write_game(game: Candidate) -> StoredGame:
    return {
        "key": game.key,
        "title": game.title,
        "family": game.family,
        "head_counts": list(game.head_counts),
        "lengths": [[length.typical, length.long] for length in game.lengths],
        "kits": [_write_kit(kit) for kit in game.kits],
        "teaching": game.teaching,
        "style": game.style,
        "min_age": game.min_age,
        "arithmetic": game.arithmetic,
        "tags": sorted(game.tags),
        "outcome": game.outcome,
        "in_fours": game.in_fours,
        "drawn_sheet": game.drawn_sheet,
        "drops_out": game.drops_out,
        "classic": game.classic,
        "good_for_two": game.good_for_two,
    }


def _read_game(stored: StoredGame) -> Candidate:
    return Candidate(
        key=stored["key"],
        title=stored["title"],
        family=stored["family"],
        head_counts=tuple(stored["head_counts"]),
        lengths=tuple(Length(typical=typical, long=long) for typical, long in stored["lengths"]),
        kits=tuple(_read_kit(kit) for kit in stored["kits"]),
        teaching=stored["teaching"],
        style=stored["style"],
        min_age=stored["min_age"],
        arithmetic=stored["arithmetic"],
        tags=frozenset(stored["tags"]),
        outcome=stored["outcome"],
        in_fours=stored["in_fours"],
        drawn_sheet=stored["drawn_sheet"],
        drops_out=stored["drops_out"],
        classic=stored["classic"],
        good_for_two=stored["good_for_two"],
    )


def _write_kit(kit: Kit) -> StoredKit:
    return {"dice": kit.dice, "counters": kit.counters, "cups": kit.cups, "pencils": kit.pencils}


def _read_kit(stored: StoredKit) -> Kit:
    return Kit(
        dice=stored["dice"],
        counters=stored["counters"],
        cups=stored["cups"],
        pencils=stored["pencils"],
    )
