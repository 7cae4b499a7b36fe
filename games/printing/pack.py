"""Everything that a night needs on paper, as one document."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.models import Game, Night
from games.models.print_options import Layout, PrintOptions
from games.planning.plan import Plan, Table
from games.planning.running_order import Entry, running_order
from games.planning.standings import RULE
from games.printing.documents import selection_document
from games.printing.parts import Document, Part
from games.printing.qr import qr_code
from games.printing.reach import is_local
from games.printing.rule_parts import host_parts, in_groups, part, rule_parts
from games.printing.score_parts import score_parts

FRONT = "front"
COLUMNS, COLUMNS_LARGE = 10, 6  # games across one scoreboard
NAMED_COLUMNS = 5  # any more are too narrow for a title, and are numbered
BLANK = "________"


def typed_words(night: Night) -> list[str]:
    """What the host wrote, which may need fonts that this computer lacks."""
    return list(filter(None, [night.title, *(guest.name for guest in night.plan.guests)]))


@dataclass
class Pack:
    night: Night
    options: PrintOptions
    guest_link: str
    only: str = ""  # FRONT, or the number of one game
    unprintable: Collection[str] = ()

    @cached_property
    def plan(self) -> Plan:
        plan = self.night.plan
        guests = (
            replace(guest, name=BLANK) if guest.name in self.unprintable else guest
            for guest in plan.guests
        )
        return replace(plan, guests=tuple(guests))

    @cached_property
    def order(self) -> list[Entry]:
        return running_order(self.plan, self.night.start)

    @cached_property
    def games(self) -> dict[str, Game]:
        return self.night.games()

    @property
    def title(self) -> str:
        return str(Night() if self.night.title in self.unprintable else self.night)

    def document(self) -> Document:
        options = self.options
        has_front = self.only in ("", FRONT)
        chosen = [
            (entry, self.games[entry.slot.game.key])
            for entry in self.order
            if self.only in ("", str(entry.slot.number)) and entry.slot.game.key in self.games
        ]
        games = [game for _, game in chosen]
        parts = [*self._front()] if has_front or not chosen else []
        parts += self._game_parts(chosen)
        spare = self.plan.spare and self.games.get(self.plan.spare.game.key)
        if spare and not self.only:
            parts += rule_parts([spare], options)
        if options.variations and games:
            extra = selection_document(games, replace(options, scores=False, secrets=False)).parts
            plain = rule_parts(games, options) if options.layout == Layout.SHEETS else []
            parts += [each for each in extra if each not in plain]
        if options.secrets:
            parts += host_parts(games)
        title = f"{self.title} pack" if self.title != str(Night()) else "Print pack"
        return Document(title, parts, options.paper, options.text, options.layout != Layout.CARDS)

    def _part(self, template: str, **context: Any) -> Part:
        return part(f"pack/{template}", title=self.title, plan=self.plan, **context)

    def _front(self) -> Iterator[Part]:
        link = self.guest_link
        yield self._part(
            "cover", order=self.order, link=link, qr=qr_code(link), is_local=is_local(link)
        )
        split = [entry for entry in self.order if len(entry.slot.sizes) > 1]
        if split:
            yield self._part("seating", order=split)
            for number in range(1, self.plan.most_tables + 1):
                sittings = [
                    (entry, entry.tables[number - 1])
                    for entry in split
                    if number <= len(entry.slot.sizes)
                ]
                yield self._part("sign", number=number, sittings=sittings)
        for columns in in_groups(self.order, COLUMNS_LARGE if self.options.large else COLUMNS):
            is_last = columns[-1] is self.order[-1]
            named = len(columns) <= NAMED_COLUMNS and not self.options.large
            yield self._part("scoreboard", order=columns, rule=RULE, is_last=is_last, named=named)

    def _game_parts(self, chosen: Sequence[tuple[Entry, Game]]) -> Iterator[Part]:
        has_sheets = self.options.layout == Layout.SHEETS
        if not has_sheets:
            for place in range(max((len(entry.slot.sizes) for entry, _ in chosen), default=0)):
                games = [game for entry, game in chosen if place < len(entry.slot.sizes)]
                yield from rule_parts(games, self.options)
        for entry, game in chosen:
            slot = entry.slot
            if slot.game.in_fours and (len(slot.sizes) > 1 or slot.stand_ins):
                yield self._part("bunco", entry=entry)
            if has_sheets:
                # The same sheet for every table, so its kit is counted only where they are equal.
                is_equal = len(set(slot.sizes)) == 1 and not slot.game.in_fours
                options = replace(self.options, players=slot.sizes[0] if is_equal else None)
                yield from rule_parts([game], options) * len(slot.sizes)
            if self.options.scores:
                for table in entry.tables:
                    yield from self._score_sheets(entry, game, table)

    def _score_sheets(self, entry: Entry, game: Game, table: Table) -> list[Part]:
        names = ["" if guest.name == BLANK else guest.name for guest in table.guests]
        # Sheets with no names carry no table either, which makes them all one part.
        place = f"Table {table.number}" if table.of > 1 and any(names) else ""
        if entry.slot.game.in_fours:
            names += table.four_seats[len(names) :]
        options = replace(self.options, names=tuple(names))
        return score_parts(game, options, place, entry.slot.plays)
