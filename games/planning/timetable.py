"""Keep a plan's games within the night's time, and the time filled."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from games.engine.caching import cached_property
from games.engine.words import counted
from games.planning.appeal import suits_mood
from games.planning.brief import MOODS
from games.planning.candidates import Candidate
from games.planning.choosing import Chooser
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.slots import Slot, total
from games.planning.trimming import trimmed


class Timetable:
    """A plan's games, as they are cut or added to fit the time. `notes` says what that took.

    Slots numbered in `played` have begun, so they stay as they are.
    """

    def __init__(
        self, plan: Plan, games: Sequence[Candidate], chance: Random, played: Collection[int] = ()
    ) -> None:
        self.before, self.games, self.chance, self.played = plan, games, chance, set(played)
        self.brief, self.guests, self.issued = plan.brief, plan.guests, plan.issued
        self.slots, self.passed = list(plan.slots), list(plan.passed)
        self.not_started = plan.not_started
        self.notes: list[str] = []

    @cached_property
    def chooser(self) -> Chooser:
        """What picks new games. It is made late, once the brief and those passed over are known."""
        return Chooser(self.games, self.brief, self.passed, self.chance)

    @property
    def _is_full(self) -> bool:
        return total(self.slots) >= self.brief.minutes_to_fill

    @property
    def _before_the_closer(self) -> int:
        """The place for another game: last but one, unless there is no closer still to play."""
        has_closer = len(self.slots) > 2 and self.slots[-1].number not in self.played
        return len(self.slots) - 1 if has_closer else len(self.slots)

    def _numbered(self, slot: Slot) -> Slot:
        self.issued += 1
        return replace(slot, number=self.issued)

    def _replace(self, leaving: Sequence[Slot], refill: bool = True) -> None:
        vacancies = [place for place, slot in enumerate(self.slots) if slot in leaving]
        self.slots = [slot for slot in self.slots if slot not in leaving]
        self._trim()
        if total(self.slots) > self.brief.minutes:
            raise PlanError(
                f"The games already played take {total(self.slots)} minutes. Allow at least that."
            )
        if refill and (leaving or not self._is_full):
            self._fill(vacancies)

    def _fill(self, vacancies: Sequence[int] = (), settled: Collection[int] = ()) -> None:
        count, settled = len(self.slots), {*self.played, *settled}
        kept = {slot.number for slot in self.before.slots if slot.kept}
        filled = self.chooser.fill(self.slots, settled | kept)
        # Only then is a kept game played more often.
        if kept and total(filled) < self.brief.minutes_to_fill:
            filled = self.chooser.fill(self.slots, settled)
        self.slots, places = filled[:count], iter(vacancies)
        for slot in filled[count:]:
            self.slots.insert(next(places, self._before_the_closer), self._numbered(slot))
        mood = self.brief.mood
        if mood and self.slots and not any(suits_mood(slot.game, mood) for slot in self.slots):
            self.notes.append(
                f"No game for the mood “{MOODS[mood]}” fits in with these ages, kit and time."
            )

    def _make_room_for(self, slot: Slot) -> None:
        kept = {each.number for each in self.slots if each.kept}
        self._trim(fixed=kept | {slot.number})
        minutes = total(self.slots)
        if minutes > self.brief.minutes:
            raise PlanError(
                f"{slot.game.title} needs {slot.minutes} minutes with teaching, and there is no "
                f"room. Allow {minutes} minutes for the night, or remove or stop keeping a game."
            )
        if self.notes and not self._is_full:  # a longer game than was needed has made way
            self._fill(settled={slot.number})

    def _trim(self, fixed: Collection[int] = ()) -> None:
        before = self.slots
        self.slots = trimmed(before, self.brief, self.games, {*fixed, *self.played})
        after = {slot.number: slot for slot in self.slots}
        for old in before:
            new, title = after.get(old.number), old.game.title
            if not new:
                minutes = f"{old.minutes} minutes, teaching included"
                self.notes.append(f"{title} is left out, as there is no time for its {minutes}.")
            elif new.game != old.game:
                self.notes.append(f"To fit the time, {title} becomes “{new.game.title}”.")
            elif new.plays != old.plays and old.seats:
                self.notes.append(f"To fit the time, {title} has {counted(new.plays, 'play')}.")
