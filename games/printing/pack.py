"""Everything that a night needs on paper, as one document."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.models import Game, Night
from games.models.night import UNTITLED
from games.models.print_options import Layout, PrintOptions
from games.planning.plan import Plan, Table
from games.planning.running_order import Entry, running_order
from games.planning.slots import Slot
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

Chosen = Sequence[tuple[Entry, Game]]


def typed_words(night: Night) -> list[str]:
    """What the host wrote, which may need fonts that this computer lacks."""
    names = [guest.name for guest in night.plan.guests]
    return [words for words in [night.title, *names] if words]


@dataclass
class Pack:
    night: Night
    options: PrintOptions
    guest_link: str
    only: str = ""  # FRONT, or the number of one game
    unprintable: Collection[str] = ()

    def __post_init__(self) -> None:
        # So that each game's rules give the time that the running order does.
        plan = self.night.plan
        slots = [*plan.slots, plan.spare] if plan.spare else plan.slots
        planned = tuple((slot.game.slug, slot.timed_for) for slot in slots)
        self.options = replace(self.options, planned=planned)

    @cached_property
    def plan(self) -> Plan:
        """The night's plan, with a blank for each name that cannot be printed."""
        guests = []
        for guest in self.night.plan.guests:
            guests.append(replace(guest, name=BLANK) if guest.name in self.unprintable else guest)
        return replace(self.night.plan, guests=tuple(guests))

    @cached_property
    def order(self) -> list[Entry]:
        return running_order(self.plan, self.night.start)

    @cached_property
    def games(self) -> dict[str, Game]:
        return self.night.games()

    @property
    def title(self) -> str:
        return UNTITLED if self.night.title in self.unprintable else str(self.night)

    def document(self) -> Document:
        options, chosen = self.options, self._chosen()
        games = [game for _, game in chosen]
        parts: list[Part] = []
        if self.only in ("", FRONT) or not chosen:
            parts += [self._cover(), *self._seating(), *self._scoreboards()]
        if options.layout != Layout.SHEETS:
            parts += self._rules_by_table(chosen)
        for entry, game in chosen:
            parts += self._game_parts(entry, game)
        if not self.only:
            parts += self._spare()
        if options.variations and games:
            parts += self._variations(games)
        if options.secrets:
            parts += host_parts(games)
        title = "Print pack" if self.title == UNTITLED else f"{self.title} pack"
        return Document(title, parts, options.paper, options.text, options.layout != Layout.CARDS)

    def _chosen(self) -> Chosen:
        """The games to print: those asked for that are still on the site."""
        chosen = []
        for entry in self.order:
            game = self.games.get(entry.slot.game.key)
            if game and self.only in ("", str(entry.slot.number)):
                chosen.append((entry, game))
        return chosen

    def _part(self, template: str, **context: Any) -> Part:
        return part(f"pack/{template}", title=self.title, plan=self.plan, **context)

    def _cover(self) -> Part:
        link = self.guest_link
        return self._part(
            "cover", order=self.order, link=link, qr=qr_code(link), is_local=is_local(link)
        )

    def _seating(self) -> Iterator[Part]:
        """Who sits where, and a sign for each table, if any game has several."""
        split = [entry for entry in self.order if len(entry.slot.sizes) > 1]
        if not split:
            return
        yield self._part("seating", order=split)
        sittings = defaultdict(list)
        for entry in split:
            for table in entry.tables:
                sittings[table.number].append((entry, table))
        for number, at_table in sittings.items():
            yield self._part("sign", number=number, sittings=at_table)

    def _scoreboards(self) -> Iterator[Part]:
        for columns in in_groups(self.order, COLUMNS_LARGE if self.options.large else COLUMNS):
            is_last = columns[-1] is self.order[-1]
            named = len(columns) <= NAMED_COLUMNS and not self.options.large
            yield self._part("scoreboard", order=columns, rule=RULE, is_last=is_last, named=named)

    def _rules_by_table(self, chosen: Chosen) -> Iterator[Part]:
        """For each table, the rules of all its games together."""
        most_tables = max((len(entry.slot.sizes) for entry, _ in chosen), default=0)
        for number in range(1, most_tables + 1):
            here = [(entry, game) for entry, game in chosen if len(entry.slot.sizes) >= number]
            options = self._options_for([entry.slot for entry, _ in here])
            yield from rule_parts([game for _, game in here], options)

    def _game_parts(self, entry: Entry, game: Game) -> Iterator[Part]:
        slot = entry.slot
        if slot.game.in_fours and (len(slot.sizes) > 1 or slot.stand_ins):
            yield self._part("fours", entry=entry)
        if self.options.layout == Layout.SHEETS:
            yield from rule_parts([game], self._options_for([slot])) * len(slot.sizes)
        if self.options.scores:
            for table in entry.tables:
                yield from self._score_sheets(entry, game, table)

    def _spare(self) -> list[Part]:
        spare = self.plan.spare
        if not spare or spare.game.key not in self.games:
            return []
        return rule_parts([self.games[spare.game.key]], self._options_for([spare]))

    def _variations(self, games: Sequence[Game]) -> list[Part]:
        options = replace(self.options, scores=False, secrets=False)
        printed = rule_parts(games, options) if options.layout == Layout.SHEETS else []
        return [each for each in selection_document(games, options).parts if each not in printed]

    def _options_for(self, slots: Sequence[Slot]) -> PrintOptions:
        """The options, with the head count that the plan timed these games for, if they agree."""
        head_counts = {slot.timed_for for slot in slots}
        return replace(self.options, players=head_counts.pop() if len(head_counts) == 1 else None)

    def _score_sheets(self, entry: Entry, game: Game, table: Table) -> list[Part]:
        names = ["" if guest.name == BLANK else guest.name for guest in table.guests]
        # Sheets with no names carry no table either, which makes them all one part.
        place = f"Table {table.number}" if table.of > 1 and any(names) else ""
        if entry.slot.game.in_fours:
            names += table.four_seats[len(names) :]
        options = replace(self.options, names=tuple(names))
        return score_parts(game, options, place, entry.slot.plays)
