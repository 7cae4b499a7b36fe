from collections import Counter
from random import Random

from games.planning.guests import GuestList, guest_list
from games.planning.obstacles import PlanError

NAMES = ["Mark", "Mary", "Marc", "mark", "Sam", "Sam (2)", "Ann", "Anne", "Ann Lee", "Mum"]


def test_a_guest_who_has_played_is_never_lost_and_changes_name_only_on_the_hosts_word():
    chance, made = Random(3), Counter()
    for _ in range(60):
        before, played = guest_list(chance.sample(NAMES, 3), 4), set()
        for _ in range(15):
            guests, anyone = GuestList(before, played), chance.choice(before).number
            names = chance.choices(NAMES, k=chance.randint(1, 4))
            act, *arguments = chance.choice(
                [
                    ("rewrite", names, len(names) + chance.randint(0, 1)),
                    ("join", names),
                    ("leave", anyone),
                    ("recount", chance.randint(1, 6)),
                    ("rename", anyone, names[0]),
                    ("hand_over", anyone, names[0]),
                ]
            )
            try:
                getattr(guests, act)(*arguments)
            except PlanError:
                continue
            made[act] += 1
            after = {guest.number: guest for guest in guests.everyone()}
            assert played <= after.keys()
            assert len({str(guest).casefold() for guest in after.values()}) == len(after)
            for old in before:
                if old.name and old.number in after and act not in ("rename", "hand_over"):
                    assert after[old.number].name.casefold() == old.name.casefold()
            before = guests.everyone()
            played.add(chance.choice(guests.present).number)
    assert len(made) == 6
