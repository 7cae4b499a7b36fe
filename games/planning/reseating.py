"""Follow arrivals and departures, moving as few people as can be, and say who moves.

A table keeps its number, so one that is given up stays in `Slot.seats`, empty.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from games.engine.fours import FOUR
from games.engine.words import listed
from games.planning.brief import Brief
from games.planning.guests import Guest
from games.planning.slots import Seats, Slot
from games.text.names import isolated


def reseated(slots: Sequence[Slot], present: Sequence[int], brief: Brief) -> Seats:
    """Seats for those present at these games, which have not begun and share their tables.

    If no seating suits the games, this is the nearest one, and `misfit` says what is wrong.
    """
    seats = slots[0].seats
    staying = [_staying(table, present, slots[0].game.in_fours) for table in seats]

    def cost(sizes: Sequence[int]) -> tuple[int, ...]:
        trials = [replace(slot, sizes=tuple(filter(None, sizes))) for slot in slots]
        tables = len(trials[0].sizes)
        return (
            sum(not trial.seats_suit_its_rules for trial in trials),
            sum(_is_short_of_dice(trial, brief) for trial in trials),
            sum(max(0, len(table) - size) for table, size in zip(staying, sizes, strict=False)),
            sum(size > (brief.table_size or size) for size in sizes),
            abs(tables - len(slots[0].sizes)),
        )

    sizes = min(_ways(slots, list(map(len, staying)), len(present), brief), key=cost)
    staying += [[]] * (len(sizes) - len(staying))
    tables = [table[:size] for table, size in zip(staying, sizes, strict=True)]
    seated = {guest for table in tables for guest in table}
    standing = (guest for guest in present if guest not in seated)
    for table, size in zip(tables, sizes, strict=True):
        table.extend(next(standing) for _ in range(size - len(table)))
    # Fours move from table to table by number, so they can have no gap.
    return _closed_up(tables, keeps_gaps=not slots[0].game.in_fours and sum(map(bool, sizes)) > 1)


def _staying(table: Sequence[int], present: Collection[int], in_fours: bool) -> list[int]:
    staying = [guest for guest in table if guest in present]
    if in_fours and len(staying) == FOUR - 1:
        # The last seat is the stand-in's, so whoever has no partner takes the one opposite.
        lone, pair = sorted(
            ([guest for guest in table[side::2] if guest in present] for side in (0, 1)), key=len
        )
        return [pair[0], *lone, pair[1]]
    return staying


def _ways(
    slots: Sequence[Slot], staying: Sequence[int], people: int, brief: Brief
) -> Iterator[list[int]]:
    """A size for each table, for every number of tables that could seat these people."""
    if slots[0].game.in_fours:
        yield _nearest_sizes(staying, people, ceil(people / FOUR), min(2, people), FOUR)
        return
    fewest = max(slot.game.head_counts[0] for slot in slots)
    most = min(slot.game.head_counts[-1] for slot in slots)
    if brief.table_size:  # one over is allowed, so that nobody sits alone
        most = min(most, brief.table_size + 1)
    # Nobody is left at a table that is less than half as full as the rest were.
    usual_least = max(2, fewest, ceil(min(most, max(slots[0].sizes)) / 2))
    for least, limit in ((usual_least, most), (max(2, fewest), most), (2, most + 1)):
        counts = range(ceil(people / limit), max(1, people // least) + 1)
        for tables in counts:
            yield _nearest_sizes(staying, people, tables, min(least, people), limit)
        if counts:
            return


def _nearest_sizes(
    staying: Sequence[int], people: int, tables: int, least: int, most: int
) -> list[int]:
    """The sizes nearest to `staying` that use this many tables: the fullest, and then new ones."""
    staying = [*staying, *[0] * (tables - len(staying))]
    used = sorted(range(len(staying)), key=lambda table: -staying[table])[:tables]
    sizes = {table: min(max(staying[table], least), most) for table in sorted(used)}
    for _ in range(people - sum(sizes.values())):
        sizes[min(sizes, key=sizes.__getitem__)] += 1
    for _ in range(sum(sizes.values()) - people):
        sizes[max(reversed(sizes), key=sizes.__getitem__)] -= 1
    return [sizes.get(table, 0) for table in range(len(staying))]


def _closed_up(tables: list[list[int]], keeps_gaps: bool) -> Seats:
    while not tables[-1] or not (keeps_gaps or all(tables)):
        if last := tables.pop():
            tables[tables.index([])] = last
    return tuple(map(tuple, tables))


def _is_short_of_dice(slot: Slot, brief: Brief) -> bool:
    return bool(brief.dice and slot.kit.dice > brief.dice)


def for_later_plays(
    slot: Slot, present: Sequence[int], open_tables: Collection[int], brief: Brief
) -> Slot:
    """A begun game, seated for its plays to come. Only `open_tables`, counted from 1, have any.

    Each table has one result over all its plays, so nobody ever changes table. A room of fours has
    one result in all, so it is seated like a game that has not begun.
    """
    tables: Sequence[Sequence[int]] = slot.seats
    if open_tables and not slot.game.in_fours:
        tables = _with_latecomers(slot, present, open_tables, brief)
    elif open_tables:
        tables = reseated([slot], present, brief)
        if not _has_dice_for(tables, slot, brief):
            in_turn = sorted(present, key=lambda guest: guest not in slot.seated)
            tables = reseated([slot], in_turn[: FOUR * len(slot.sizes)], brief)
    if not any(tables):
        tables = slot.seats
    changed = slot.with_seats(tables)
    now = (changed.seated,) if slot.game.in_fours else changed.seats
    earlier = tuple(
        tuple(guest for guest in players if guest not in seated)
        for players, seated in zip_longest(slot.contests, now, fillvalue=())
    )
    began_with = slot.began_with or slot.seats
    return replace(changed, earlier=earlier, began_with=began_with, timed_as=slot.timed_for)


def _with_latecomers(
    slot: Slot, present: Sequence[int], open_tables: Collection[int], brief: Brief
) -> list[list[int]]:
    most = slot.game.head_counts[-1]
    usual = min(most, brief.table_size or most)
    tables = [list(table) for table in slot.seats]
    for number in open_tables:
        tables[number - 1] = [guest for guest in slot.contest(number) if guest in present][:most]
    waiting = [guest for guest in present if guest not in slot.players]
    while waiting:
        emptiest = min((tables[number - 1] for number in sorted(open_tables)), key=len)
        own_table = waiting[:usual]
        can_open = len(tables) > 1 and len(own_table) >= max(2, slot.game.head_counts[0])
        if len(emptiest) >= usual and can_open and _has_dice_for([*tables, own_table], slot, brief):
            tables.append(own_table)
            del waiting[:usual]
            continue
        emptiest.append(waiting.pop(0))
        if len(emptiest) > min(most, usual + 1) or not _has_dice_for(tables, slot, brief):
            emptiest.pop()
            break
    return tables


def _has_dice_for(tables: Sequence[Sequence[int]], slot: Slot, brief: Brief) -> bool:
    if not (brief.dice and any(tables)):
        return True
    return slot.with_seats(tables).kit.dice <= max(brief.dice, slot.kit.dice)


def moves_in_words(before: Slot, after: Slot, people: Mapping[int, Guest]) -> str:
    """Such as “Di plays at table 3; Bo moves from table 2 to table 1”. Empty if nobody does."""
    was_at = {guest: number for number, table in enumerate(before.seats, 1) for guest in table}
    movers: dict[tuple[int, int], list[str]] = {}
    for number, table in enumerate(after.seats, 1):
        for guest in table:
            if was_at.get(guest) != number:
                movers.setdefault((was_at.get(guest, 0), number), []).append(
                    isolated(people[guest])
                )
    phrases = []
    for (old, new), names in movers.items():
        ending = "s" if len(names) == 1 else ""
        if old:
            phrases.append(f"{listed(names)} move{ending} from table {old} to table {new}")
        else:
            where = f"at table {new}" if len(after.seats) > 1 else "too"
            phrases.append(f"{listed(names)} play{ending} {where}")
    return "; ".join(phrases)
