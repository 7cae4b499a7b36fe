from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from games.engine.words import listed
from games.groups.models import Group
from games.management.database import bring_up_to_date
from games.nights.models import Night

USUAL_SITE = "http://127.0.0.1:8000"
NAMES_SHOWN = 3  # to tell untitled nights apart


class Command(BaseCommand):
    help = "Print each remembered group's and night's title and host's link, with the newest last."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--site", default=USUAL_SITE, help=f"where people reach it; default: {USUAL_SITE}"
        )

    def handle(self, *args: Any, site: str, **options: Any) -> None:
        if not site.lower().startswith(("http://", "https://")):
            raise CommandError(f"--site must look like https://dice.example.org, not {site!r}.")
        bring_up_to_date()
        self.site = site.rstrip("/")
        groups = Group.objects.order_by("created").prefetch_related("people")
        nights = Night.objects.order_by("created").prefetch_related("guests").defer("stored_plan")
        for group in groups.iterator(chunk_size=100):
            self.show("Group", group, "group", [each.name for each in group.members])
        for night in nights.iterator(chunk_size=100):
            self.show("Night", night, "night", [str(each) for each in night.guests.all()])
        if not (groups.exists() or nights.exists()):
            self.stdout.write("There are no remembered groups or nights.")

    def show(self, kind: str, thing: Group | Night, view: str, names: list[str]) -> None:
        if len(names) > NAMES_SHOWN + 1:
            names[NAMES_SHOWN:] = [f"{len(names) - NAMES_SHOWN} others"]
        link = self.site + reverse(view, args=[thing.host_key])
        self.stdout.write(f"{kind}  {thing.created:%Y-%m-%d}  {link}  {thing} ({listed(names)})")
