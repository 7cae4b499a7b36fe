"""A remembered group with something of everything, and the addresses that its host can read."""

from dataclasses import dataclass

from games.models import Group, Match, Night
from tests.groups.host import hosts, plan_only, play_pig, remember
from tests.matches.guests import join
from tests.matches.tables import sit, win

NAMES = ["Quentin", "Xanthe"]  # in no game's rules


@dataclass
class Evening:
    group: Group
    night: Night
    in_play: Match  # at the night
    finished: Match  # outside it

    @classmethod
    def played_by(cls, client):
        group = remember(client, NAMES)
        finished = play_pig(client, **dict(zip(NAMES, [104, 20], strict=True)))
        night = plan_only(client, "pig,hog", names=", ".join(NAMES))
        phone = win(sit(client, night).enter(5), NAMES[0]).press("Rematch").enter(7)
        join(phone, NAMES[1])
        return cls(group, night, phone.match, finished)

    @property
    def pages(self):
        night, match = f"/nights/{self.night.host_key}/", self.in_play.get_absolute_url()
        of_night = ("", "live/", "details/", "again/", "delete/", "results/1/", "play/1/1/")
        return [
            *("/", "/games/", "/games/pig/", "/games/pig/play/", "/nights/new/", "/groups/new/"),
            *(hosts(self.group, page) for page in ("", "edit/", "forget/", "history.csv")),
            *(night + page for page in of_night),
            *(match + page for page in ("", "players/", "invite/")),
            self.night.get_absolute_url(),
            self.finished.get_absolute_url(),
            f"/matches/{self.in_play.join_key}/",
            f"/matches/{self.in_play.watch_key}/",
        ]


def read(client, address):
    """A page's status and text, at the end of any redirects."""
    response = client.get(address, follow=True)
    return response.status_code, response.getvalue().decode()
