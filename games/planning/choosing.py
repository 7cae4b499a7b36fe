"""Choose games for the time that is free."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil, log
from random import Random

from games.planning.brief import MOST_GAMES, Brief
from games.planning.candidates import Candidate
from games.planning.obstacles import obstacles, seatable
from games.planning.shape import CLOSER, MAIN, MIDDLE, OPENER, SHARES
from games.planning.slots import Slot, total
from games.planning.taste import appeal, suits_mood

AIM = 0.9  # of the playing time, which leaves a little slack
WORTH_A_GAME = 8  # minutes


class Chooser:
    def __init__(
        self, games: Sequence[Candidate], brief: Brief, passed: Sequence[str], chance: Random
    ) -> None:
        """`passed` holds the slugs that the host has turned down, latest last."""
        self.brief = brief
        self.offers = [slot for slot in seatable(games, brief) if not obstacles(slot, brief)]
        snubs = {slug: 5 + place for place, slug in enumerate(passed)}
        luck = {game.slug: chance.uniform(0, 1.6) - snubs.get(game.slug, 0) for game in games}
        self.appeal = {
            slot.game.key: appeal(slot, brief) + luck[slot.game.slug] for slot in self.offers
        }

    def beside(self, slots: Sequence[Slot]) -> list[Slot]:
        """The offers that are neither among these games nor a near-twin of one."""
        taken = {slot.game.family for slot in slots} | {slot.game.slug for slot in slots}
        return [offer for offer in self.offers if not {offer.game.family, offer.game.slug} & taken]

    def best(
        self, slots: Sequence[Slot], role: str, ideal: float, room: int, least: int = 0
    ) -> Slot | None:
        """A game to join these: near `ideal` minutes, at most `room`, if possible `least`."""
        styles, mood = Counter(slot.game.style for slot in slots), self.brief.mood
        lacks_mood = not any(suits_mood(slot.game, mood) for slot in slots)

        def plays_of(offer: Slot) -> int:
            nearest = min(offer.welcome_plays, offer.plays_within(ideal + offer.length.typical / 2))
            enough = offer.plays_within(least + offer.length.typical - 1)
            return min(max(1, nearest, enough), offer.plays_within(room))

        def merit(offer: Slot, plays: int) -> float:
            game, minutes = offer.game, offer.teaching + plays * offer.length.typical
            return (
                self.appeal[game.key]
                - 2.5 * abs(log(minutes / max(ideal, 1)))
                - min(3.5, 1.1 * styles[game.style] ** 2)
                - 3 * (styles.keys() == {game.style})
                - 0.5 * max(0, plays - offer.welcome_plays)
                + 6 * (lacks_mood and suits_mood(game, mood))
                - 20 * (minutes < least)
                - (0.6 if role == MAIN else 0.2) * (plays - 1) * (offer.length.typical > 2)
                - 1.5 * (minutes < 2 * offer.teaching)
                - 0.6 * game.teaching * (role == OPENER)
                + 2.5 * game.is_lively * (role == CLOSER)
            )

        offers = self.beside(slots)
        if mood == "arithmetic":  # a lesson would rather repeat a game than go without sums
            offers = [offer for offer in offers if suits_mood(offer.game, mood)] or offers
        sized = [(offer, plays) for offer in offers if (plays := plays_of(offer)) > 0]
        if not sized or len(slots) >= MOST_GAMES:
            return None
        offer, plays = max(sized, key=lambda pair: merit(*pair))
        return offer.played(plays)

    def fill(self, given: Sequence[Slot], settled: Collection[int] = ()) -> list[Slot]:
        """These games, then new ones. Those numbered in `settled` gain no further plays."""
        slots = self._topped_up(self._with_roles(given), settled)
        if total(slots) < self.brief.full:
            return max(slots, self._topped_up(self._packed(given), settled), key=total)
        return slots

    def spare(self, slots: Sequence[Slot]) -> Slot | None:
        """Something quick for time left over, which needs no more kit if that can be had."""
        dice = max(slot.kit.dice for slot in slots)

        def merit(offer: Slot) -> float:
            extra_kit = offer.kit.dice > dice or offer.kit.cups or offer.kit.counters
            fetching = bool(extra_kit) + offer.game.drawn_sheet
            return self.appeal[offer.game.key] - offer.minutes / 2 - 6 * fetching

        repeatable = (offer for offer in self.beside(slots) if offer.most_plays > 1)
        offer = max(repeatable, key=merit, default=None)
        return offer.worth_teaching(4) if offer else None

    def _with_roles(self, given: Sequence[Slot]) -> list[Slot]:
        slots, count = list(given), self.brief.game_count
        roles = [MAIN, CLOSER, OPENER, *[MIDDLE] * count][:count] if count != 2 else [MAIN, OPENER]
        # Long games that are already in leave less than their share for the others.
        shares = ceil(count * (1 - total(slots) / self.brief.playing_time))
        roles = roles[len(slots) :][: max(0, shares)]
        for place, role in enumerate(roles):
            room = self.brief.playing_time - total(slots)
            ideal = 0.95 * room * SHARES[role] / sum(SHARES[each] for each in roles[place:])
            if (room >= WORTH_A_GAME / 2 or not slots) and (
                slot := self.best(slots, role, ideal, room)
            ):
                slots.append(slot)
        return slots

    def _topped_up(self, slots: list[Slot], settled: Collection[int]) -> list[Slot]:
        """With welcome repeats, then a game or two more, and as a last resort any repeat."""
        brief = self.brief
        while total(slots) < AIM * brief.playing_time:
            room = brief.playing_time - total(slots)
            repeats = [
                slot
                for slot in slots
                if slot.number not in settled
                and slot.plays < slot.most_plays
                and slot.length.typical <= room
            ]
            welcome = [slot for slot in repeats if slot.plays < slot.welcome_plays]
            has_space = len(slots) < brief.game_count + 2 and room >= WORTH_A_GAME
            is_needed = not repeats and total(slots) < brief.full
            if (
                (has_space or is_needed)
                and not welcome
                and (extra := self.best(slots, MIDDLE, min(room, 25), room))
            ):
                slots.append(extra)
            elif repeats:
                again = min(welcome or repeats, key=lambda slot: slot.minutes * slot.plays)
                slots[slots.index(again)] = again.played(again.plays + 1)
            else:
                break
        return slots

    def _packed(self, given: Sequence[Slot]) -> list[Slot]:
        """An exact search for the fewest games that fill the time, when taste leaves a gap."""
        limit = self.brief.minutes
        families: dict[str, list[Slot]] = {}
        for offer in sorted(self.beside(given), key=lambda offer: -self.appeal[offer.game.key]):
            ways = map(offer.played, range(1, offer.plays_within(limit) + 1))
            families.setdefault(offer.game.family, []).extend(ways)
        plans = {total(given): list(given)}
        for choices in families.values():
            for minutes, slots in list(plans.items()):
                for slot in choices:
                    longer = minutes + slot.minutes
                    to_beat = len(plans[longer]) if longer in plans else MOST_GAMES + 1
                    if longer <= limit and len(slots) + 1 < to_beat:
                        plans[longer] = [*slots, slot]
        return max(
            plans.values(), key=lambda slots: (min(total(slots), self.brief.full), -len(slots))
        )
