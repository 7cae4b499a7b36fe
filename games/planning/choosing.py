"""Choose games for the time that is free."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from math import ceil, log
from random import Random

from games.planning.appeal import appeal, suits_mood
from games.planning.brief import MOST_GAMES, Brief
from games.planning.candidates import Candidate
from games.planning.obstacles import obstacles, seatable
from games.planning.roles import CLOSER, MAIN, MIDDLE, OPENER, SHARES
from games.planning.slots import MOST_UNASKED_PLAYS, Slot, total

AIM = 0.9  # of the playing time, which leaves a little slack
WORTH_A_GAME = 8  # minutes
LUCK = 4  # the most points that chance adds to a game's appeal
PARTY_SETS = 3
PARTY_SHARE = 2 / 3  # of the playing time, at most


@dataclass(frozen=True)
class Opening:
    """A place in the night that wants a game."""

    role: str
    ideal: float  # minutes
    room: int  # the most minutes that it may take
    least: int  # the fewest that it should
    styles: Counter[str]  # of the games already in
    lacking_mood: str  # the night's mood, if none of those games suits it
    sheets: int  # that those games take

    def plays_of(self, offer: Slot) -> int:
        """How often to play this game here, or less than 1 if there is no room for it."""
        typical = offer.length.typical
        nearest = min(offer.welcome_plays, offer.plays_within(self.ideal + typical / 2))
        enough = offer.plays_within(self.least + typical - 1)
        return min(max(1, nearest, enough), offer.plays_within(self.room))

    def fit(self, offer: Slot, plays: int) -> float:
        """How well the game suits this place, in the same points as its appeal."""
        game, typical = offer.game, offer.length.typical
        minutes = offer.teaching + plays * typical
        points = -2.5 * abs(log(minutes / max(self.ideal, 1)))
        if minutes < self.least:
            points -= 20
        if minutes < 2 * offer.teaching:
            points -= 1.5

        points -= min(3.5, 1.1 * self.styles[game.style] ** 2)
        if self.styles.keys() == {game.style}:
            points -= 3
        if suits_mood(game, self.lacking_mood):
            points += 18

        points -= 0.5 * max(0, plays - offer.welcome_plays)
        if plays > offer.plays_unasked:
            points -= 25 + 5 * plays / offer.plays_unasked
        sheets = offer.played(plays).sheets
        if sheets and self.sheets + sheets > offer.sheets_unasked:
            points -= 12
        if typical > 2:
            cost_of_a_repeat = 0.6 if self.role == MAIN else 0.2
            points -= cost_of_a_repeat * (plays - 1)

        if self.role == OPENER:
            points -= 0.6 * game.teaching
        if self.role == CLOSER and game.is_lively:
            points += 2 + LUCK
        return points


class Chooser:
    def __init__(
        self, games: Sequence[Candidate], brief: Brief, passed: Sequence[str], chance: Random
    ) -> None:
        """`passed` holds the slugs that the host has turned down, latest last."""
        self.brief = brief
        suiting = [slot for slot in seatable(games, brief) if not obstacles(slot, brief)]
        self.offers = [slot for slot in suiting if slot.kit.dice <= brief.likely_dice] or suiting
        snubs = {slug: 4 + LUCK + place for place, slug in enumerate(passed)}
        luck = {game.slug: chance.uniform(0, LUCK) - snubs.get(game.slug, 0) for game in games}
        self.appeal = {
            slot.game.key: appeal(slot, brief) + luck[slot.game.slug] for slot in self.offers
        }

    def beside(self, slots: Sequence[Slot]) -> list[Slot]:
        """The offers that are neither among these games nor a near-twin of one."""
        taken = {slot.game.family for slot in slots} | {slot.game.slug for slot in slots}
        return [
            offer
            for offer in self.offers
            if offer.game.family not in taken and offer.game.slug not in taken
        ]

    def best(
        self, slots: Sequence[Slot], role: str, ideal: float, room: int, least: int = 0
    ) -> Slot | None:
        """A game to join these: near `ideal` minutes, at most `room`, if possible `least`."""
        if len(slots) >= MOST_GAMES:
            return None
        mood = self.brief.mood
        has_mood = any(suits_mood(slot.game, mood) for slot in slots)
        styles = Counter(slot.game.style for slot in slots)
        sheets = sum(slot.sheets for slot in slots)
        opening = Opening(role, ideal, room, least, styles, "" if has_mood else mood, sheets)

        offers = self.beside(slots)
        if mood == "arithmetic":  # a lesson would rather repeat a game than go without sums
            offers = [offer for offer in offers if _suits_a_lesson(offer.game)] or offers
        fitting = [offer for offer in offers if opening.plays_of(offer) > 0]
        if not fitting:
            return None

        def merit(offer: Slot) -> float:
            return self.appeal[offer.game.key] + opening.fit(offer, opening.plays_of(offer))

        chosen = max(fitting, key=merit)
        return chosen.played(opening.plays_of(chosen))

    def fill(self, given: Sequence[Slot], settled: Collection[int] = ()) -> list[Slot]:
        """These games, then new ones. Those numbered in `settled` gain no further plays."""
        if self.brief.only:
            return self._repeated(given or self._one_game(), settled)
        if new_to_them := self._without_recent_games(given, settled):
            return new_to_them
        slots = self._topped_up(self._with_roles(given), settled)
        if total(slots) < self.brief.minutes_to_fill:
            return max(slots, self._topped_up(self._packed(given), settled), key=total)
        return slots

    def spare(self, slots: Sequence[Slot]) -> Slot | None:
        """Something quick for time left over, which needs no more kit if that can be had."""
        if self.brief.only:
            return None
        dice = max(slot.kit.dice for slot in slots)

        def merit(offer: Slot) -> float:
            extra_kit = offer.kit.dice > dice or offer.kit.cups or offer.kit.counters
            fetching = bool(extra_kit) + offer.game.drawn_sheet
            return self.appeal[offer.game.key] - offer.minutes / 2 - 6 * fetching

        repeatable = (offer for offer in self.beside(slots) if offer.most_plays > 1)
        offer = max(repeatable, key=merit, default=None)
        return offer.worth_teaching(4) if offer else None

    def _without_recent_games(self, given: Sequence[Slot], settled: Collection[int]) -> list[Slot]:
        """The night filled with no game played lately. Empty if that makes a poor night."""
        brief = self.brief
        if not brief.played_lately:
            return []
        fresh = copy(self)
        fresh.offers = [each for each in self.offers if each.game.slug not in brief.played_lately]
        slots = fresh._topped_up(fresh._with_roles(given), settled)
        has_mood = not brief.mood or any(suits_mood(slot.game, brief.mood) for slot in slots)
        is_full = total(slots) >= brief.minutes_to_fill and len(slots) >= brief.game_count - 1
        return slots if has_mood and is_full else []

    def _one_game(self) -> list[Slot]:
        """The best game to fill the whole time by itself, if any fits."""
        minutes = self.brief.minutes
        slot = self.best([], MAIN, minutes, minutes, self.brief.minutes_to_fill)
        return [slot.played(min(slot.plays, MOST_UNASKED_PLAYS))] if slot else []

    def _repeated(self, given: Sequence[Slot], settled: Collection[int]) -> list[Slot]:
        """These games, played until the time is used, with about as long for each."""
        slots = list(given)
        # A break comes between games, so a single game has no use for the time kept for one.
        minutes = self.brief.playing_time if len(slots) > 1 else self.brief.minutes
        while True:
            room = minutes - total(slots)
            repeats = [
                slot
                for slot in slots
                if _can_repeat(slot, room, settled)
                and (slot.kept or slot.plays < MOST_UNASKED_PLAYS)
            ]
            if not repeats:
                return slots
            again = min(repeats, key=lambda slot: slot.minutes)
            slots[slots.index(again)] = again.played(again.plays + 1)

    def _with_roles(self, given: Sequence[Slot]) -> list[Slot]:
        """These games, and one more for each part of the evening that is still open."""
        slots, roles = list(given), self._open_roles(given)
        for place, role in enumerate(roles):
            room = self.brief.playing_time - total(slots)
            if slots and room < WORTH_A_GAME / 2:
                break
            shares_left = sum(SHARES[each] for each in roles[place:])
            ideal = 0.95 * room * SHARES[role] / shares_left
            slot = self.best(slots, role, ideal, room)
            if slot:
                slots.append(slot)
        return slots

    def _open_roles(self, given: Sequence[Slot]) -> list[str]:
        """The roles that these games leave to be filled, the most important first."""
        count = self.brief.game_count
        roles = [MAIN, OPENER] if count == 2 else [MAIN, CLOSER, OPENER, *[MIDDLE] * count]
        unfilled = roles[len(given) : count]
        # Long games that are already in leave less than their share for the others.
        time_left = max(0, 1 - total(given) / self.brief.playing_time)
        return unfilled[: ceil(count * time_left)]

    def _topped_up(self, slots: list[Slot], settled: Collection[int]) -> list[Slot]:
        """The night filled by welcome repeats, then a game or two more, and then any repeat."""
        brief = self.brief
        while total(slots) < AIM * brief.playing_time:
            room = brief.playing_time - total(slots)
            repeats = [slot for slot in slots if _can_repeat(slot, room, settled)]
            welcome = [slot for slot in repeats if slot.plays < slot.welcome_plays]
            has_space = len(slots) < brief.game_count + 2 and room >= WORTH_A_GAME
            is_needed = not repeats and total(slots) < brief.minutes_to_fill

            extra = None
            if not welcome and (has_space or is_needed):
                extra = self.best(slots, MIDDLE, min(room, 25), room)
            if extra:
                slots.append(extra)
            elif repeats:
                again = min(welcome or repeats, key=lambda slot: slot.minutes * slot.plays)
                slots[slots.index(again)] = again.played(again.plays + 1)
            else:
                break
        return slots

    def _packed(self, given: Sequence[Slot]) -> list[Slot]:
        """An exact search for the fewest games that fill the time, when taste leaves a gap."""
        plans = {total(given): list(given)}  # the fewest games that take each number of minutes
        for ways in self._ways_by_family(given):
            for minutes, slots in list(plans.items()):
                for slot in ways:
                    longer = minutes + slot.minutes
                    to_beat = len(plans[longer]) if longer in plans else MOST_GAMES + 1
                    if longer <= self.brief.minutes and len(slots) + 1 < to_beat:
                        plans[longer] = [*slots, slot]

        def fullest_then_fewest(slots: list[Slot]) -> tuple[int, int]:
            return min(total(slots), self.brief.minutes_to_fill), -len(slots)

        return max(plans.values(), key=fullest_then_fewest)

    def _ways_by_family(self, given: Sequence[Slot]) -> list[list[Slot]]:
        """For each family not yet in, its games at every number of plays, the best liked first."""
        families: dict[str, list[Slot]] = {}
        for offer in sorted(self.beside(given), key=lambda offer: -self.appeal[offer.game.key]):
            ways = families.setdefault(offer.game.family, [])
            for plays in range(1, offer.plays_within(self.brief.minutes) + 1):
                ways.append(offer.played(plays))
        return list(families.values())


def as_wanted(slot: Slot, brief: Brief) -> Slot:
    """A game that the host asked for, played as often as they are likely to mean."""
    if brief.only:  # the time is shared out later
        return slot
    if slot.game.in_fours:  # a party of its own, which is several sets long
        sets = slot.plays_within(PARTY_SHARE * brief.playing_time)
        return slot.played(max(1, min(sets, PARTY_SETS)))
    return slot.worth_teaching()


def _suits_a_lesson(game: Candidate) -> bool:
    """Whether it practises sums, and can still be played when a pupil is away."""
    return suits_mood(game, "arithmetic") and not game.in_fours


def _can_repeat(slot: Slot, room: int, settled: Collection[int]) -> bool:
    if slot.number in settled:
        return False
    return slot.plays < slot.most_plays and slot.pause + slot.length.typical <= room
