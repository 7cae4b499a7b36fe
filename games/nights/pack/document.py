"""Everything that a night needs on paper, as one document."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, compress
from typing import Any

from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.common.qr import is_local, qr_code
from games.engine.fours import FOUR
from games.nights.models import UNTITLED, Night
from games.nights.pack.rules import FEW_TABLES, rules_for_tables
from games.nights.pack.scores import fits_a_tally_card, tally_cards, two_to_a_page
from games.planning.plan import Plan, Table
from games.planning.running_order import Entry, running_order
from games.planning.slots import Slot
from games.planning.standings import RULE
from games.printing.layout.documents import selection_document
from games.printing.layout.rule_pages import host_parts, in_groups, kept_private, part, rule_parts
from games.printing.layout.score_pages import score_parts
from games.printing.layout.score_room import in_fewest_runs
from games.printing.layout.text_widths import BOLD, Type
from games.printing.options import Layout, PrintOptions
from games.printing.pdf.page_limit import check_length
from games.printing.pdf.parts import Document, Part

FRONT = "front"
# The scoreboard, in millimetres. pack.css has a class for each width of the names.
PAGE_WIDTH, TOTAL_WIDTH, NAME_PADDING = 180, 21, 5
NAMES_WIDTHS = (48, 64, 80, 100, 120)
NARROWEST_SCORE, NARROWEST_SCORE_LARGE = 11, 18
NARROWEST_TITLE = 22  # a narrower column is numbered
# Who sits where has a column for each game.
TABLE_LABEL_WIDTH, NARROWEST_SITTING = 20, 30
BLANK = "________"

Chosen = Sequence[tuple[Entry, Game]]


def typed_words(night: Night) -> list[str]:
    """What the host wrote, which may need fonts that this computer lacks."""
    names = [guest.name for guest in night.plan.guests]
    return [words for words in [night.title, *names] if words]


def usual_layout(plan: Plan) -> str:
    """A full sheet of rules for every game is a pleasure at one table, and a waste at several."""
    return Layout.COMPACT.value if plan.most_tables > 1 else Layout.SHEETS.value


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

    @property
    def is_thrifty(self) -> bool:
        """Whether signs and score sheets share pages, as the rules do in this layout."""
        return self.options.layout != Layout.SHEETS

    def document(self) -> Document:
        """Raises TooLongError if even its games' pages are too many."""
        if self.plan.most_tables > FEW_TABLES:
            # Without names most tables' pages are alike, which makes them quick to count.
            nameless = replace(self, unprintable=typed_words(self.night))
            check_length(nameless._games_parts(nameless._chosen()), self.options.text)
        options, chosen = self.options, self._chosen()
        games = [game for _, game in chosen]
        parts: list[Part] = []
        if self.only in ("", FRONT) or not chosen:
            parts += [self._cover(), *self._seating(), *self._scoreboards()]
        parts += self._games_parts(chosen)
        if not self._spare_is_on_the_cover:
            parts += self._spare
        if options.variations and games:
            parts += self._variations(games)
        if options.secrets:
            parts += host_parts(games)
        parts = kept_private(parts, list(self.games.values()))
        title = "Print pack" if self.title == UNTITLED else f"{self.title} pack"
        return Document(title, parts, options.paper, options.text, options.layout != Layout.CARDS)

    def _games_parts(self, chosen: Chosen) -> list[Part]:
        together = self._rules_by_table(chosen) if self.is_thrifty else ()
        each = [part for entry, game in chosen for part in self._game_parts(entry, game)]
        return [*together, *two_to_a_page(each)]

    def _chosen(self) -> Chosen:
        """The games to print: those asked for that are still on the site."""
        chosen = []
        for entry in self.order:
            game = self.games.get(entry.slot.game.key)
            if game and self.only in ("", str(entry.slot.number)):
                chosen.append((entry, game))
        return chosen

    def _part(self, template: str, **context: Any) -> Part:
        return part(f"nights/pack/{template}", title=self.title, plan=self.plan, **context)

    def _cover(self) -> Part:
        link = self.guest_link
        qr = "" if is_local(link) else qr_code(link)
        context = {"order": self.order, "link": link, "qr": qr}
        if self._spare_is_on_the_cover:
            cover = self._part("cover", where_spare_is="Its rules come next.", **context)
            return self._part("cover_and_spare", cover=cover, spare=self._spare[0])
        where = "Its rules follow the others." if self._spare else ""
        return self._part("cover", where_spare_is=where, **context)

    @property
    def _spare_is_on_the_cover(self) -> bool:
        is_brief = self.options.layout == Layout.COMPACT and not self.options.large
        return is_brief and bool(self._spare)

    def _seating(self) -> Iterator[Part]:
        """Who sits where, and a sign for each table, if any game has several."""
        split = [entry for entry in self.order if len(entry.slot.sizes) > 1]
        if not split:
            return
        if not self.plan.is_party:  # whose page of partners says it all
            stay = len({slot.seats for slot in self.plan.slots}) == 1
            stay = stay and not any(slot.game.in_fours for slot in self.plan.slots)
            grids = [
                (order, _side_by_side(order))
                for order in in_fewest_runs(split[:1] if stay else split, self._fit_side_by_side)
            ]
            yield self._part("seating", grids=grids, stay=stay, signs=self._small_signs)
        if not self.is_thrifty:
            yield from self._signs(split)

    def _fit_side_by_side(self, order: Sequence[Entry]) -> bool:
        """Whether the seating has room for a column for each of these games, with no word split."""
        if self.options.large:
            return False
        texts = [*self.plan.names, *(entry.slot.game.title for entry in order)]
        widest = max(map(Type(BOLD, 11.5).widest_word, texts))
        column = max(widest + NAME_PADDING, NARROWEST_SITTING)
        return column * len(order) <= PAGE_WIDTH - TABLE_LABEL_WIDTH

    def _signs(self, split: Sequence[Entry]) -> Iterator[Part]:
        sittings = defaultdict(list)
        for entry in split:
            for table in entry.tables:
                sittings[table.number].append((entry, table))
        for number, at_table in sittings.items():
            yield self._part("sign", number=number, sittings=at_table)

    @cached_property
    def _small_signs(self) -> dict[int, Table | None]:
        """Each table's number, and where its pairs go next in a game of fours."""
        if not self.is_thrifty or self.plan.most_tables == 1:
            return {}
        signs: dict[int, Table | None] = dict.fromkeys(
            number for number, _ in _side_by_side(self.order)
        )
        for entry in self.order:
            if entry.slot.game.in_fours and len(entry.slot.sizes) > 1:
                signs.update({table.number: table for table in entry.tables})
        return signs

    def _scoreboards(self) -> Iterator[Part]:
        first_game = self.games.get(self.plan.slots[0].game.key)
        if self.plan.is_party and first_game:
            feats = sheet_for(first_game, first_game.min_players).feats
            yield self._part("honours", feats=feats, names_width=self._names_width)
            return
        least = NARROWEST_SCORE_LARGE if self.options.large else NARROWEST_SCORE
        across = (PAGE_WIDTH - self._names_width - TOTAL_WIDTH) // least
        for columns in in_groups(self.order, across):
            is_last = columns[-1] is self.order[-1]
            width = (PAGE_WIDTH - self._names_width - TOTAL_WIDTH) / len(columns)
            named = width >= NARROWEST_TITLE and not self.options.large
            yield self._part(
                "scoreboard",
                order=columns,
                rule=RULE,
                is_last=is_last,
                named=named,
                names_width=self._names_width,
            )

    @cached_property
    def _names_width(self) -> int:
        """The narrowest column that keeps each name on one line, or else each word whole."""
        bold = Type(BOLD, 18 if self.options.large else 11.5)
        whole_names = max(map(bold.width, self.plan.names), default=0)
        words = max(map(bold.widest_word, self.plan.names), default=0)
        needed = whole_names if whole_names + NAME_PADDING <= NAMES_WIDTHS[2] else words
        wide_enough = [width for width in NAMES_WIDTHS if needed + NAME_PADDING <= width]
        return min(wide_enough, default=NAMES_WIDTHS[-1])

    def _rules_by_table(self, chosen: Chosen) -> Iterator[Part]:
        """For each table, the rules of all its games together."""
        tables = []
        for number, sittings in _side_by_side([entry for entry, _ in chosen]):
            here = list(compress(chosen, sittings))
            options = self._options_at(number, [entry.slot for entry, _ in here])
            tables.append(([game for _, game in here], options))
        return rules_for_tables(tables)

    def _game_parts(self, entry: Entry, game: Game) -> Iterator[Part]:
        slot = entry.slot
        if slot.game.in_fours and (len(slot.sizes) > 1 or slot.stand_ins):
            yield self._part("fours", entry=entry, signs=self.plan.is_party and self._small_signs)
        if not self.is_thrifty:
            rules = cache(partial(rule_parts, [game]))
            for table in entry.tables:
                yield from rules(self._options_at(table.number, [slot]))
        if self.options.scores:
            sheets = cache(partial(self._score_sheets, slot, game))
            for table in entry.tables:
                yield from sheets(*_headings(slot, table))

    @cached_property
    def _spare(self) -> list[Part]:
        spare = self.plan.spare
        if self.only or not spare or spare.game.key not in self.games:
            return []
        return rule_parts([self.games[spare.game.key]], self._options_at(1, [spare]))

    def _variations(self, games: Sequence[Game]) -> list[Part]:
        options = replace(self.options, scores=False, secrets=False)
        printed = rule_parts(games, options) if options.layout == Layout.SHEETS else []
        return [each for each in selection_document(games, options).parts if each not in printed]

    def _options_at(self, table_number: int, slots: Sequence[Slot]) -> PrintOptions:
        """The options for one table's rules, which count out the kit for its own seats."""
        seated = []
        for slot in slots:
            sizes = list(map(len, slot.seats)) or list(slot.sizes)  # the spare has no seats
            seats = FOUR if slot.game.in_fours else sizes[table_number - 1]
            seated.append((slot.game.slug, seats))
        return replace(self.options, seated=tuple(seated))

    def _score_sheets(
        self, slot: Slot, game: Game, names: tuple[str, ...], place: str
    ) -> list[Part]:
        if self.plan.is_party and fits_a_tally_card(game):
            return tally_cards(game, self.options, names, place, slot.plays)
        options = replace(self.options, names=names)
        return score_parts(game, options, place, slot.plays, thrifty=self.is_thrifty)


def _side_by_side(order: Sequence[Entry]) -> list[tuple[int, list[Table | None]]]:
    """Each table's number, and who sits at it in each of these games."""
    games = [{table.number: table for table in entry.tables} for entry in order]
    return [(number, [game.get(number) for game in games]) for number in sorted(set(chain(*games)))]


def _headings(slot: Slot, table: Table) -> tuple[tuple[str, ...], str]:
    """The names on a table's score sheets, and the words that say which table it is."""
    names = ["" if guest.name == BLANK else guest.name for guest in table.guests]
    # Sheets with no names carry no table either, which makes them all one part.
    place = f"Table {table.number}" if table.of > 1 and any(names) else ""
    if slot.game.in_fours:
        names += table.four_seats[len(names) :]
    return tuple(names), place
