from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from games.engine.words import listed
from games.management.database import bring_up_to_date
from games.models import Night, Playgroup

USUAL_SITE = "http://127.0.0.1:8000"
NAMES_SHOWN = 3  # to tell untitled nights apart


class Command(BaseCommand):
    help = "Print each remembered table's and night's title and host's link, with the newest last."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--site", default=USUAL_SITE, help=f"where people reach it; default: {USUAL_SITE}"
        )

    def handle(self, *args: Any, site: str, **options: Any) -> None:
        if not site.lower().startswith(("http://", "https://")):
            raise CommandError(f"--site must look like https://dice.example.org, not {site!r}.")
        bring_up_to_date()
        self.site = site.rstrip("/")
        playgroups = Playgroup.objects.order_by("created").prefetch_related("people")
        nights = Night.objects.order_by("created").prefetch_related("guests").defer("stored_plan")
        for playgroup in playgroups.iterator(chunk_size=100):
            self.show("Table", playgroup, "group", [each.name for each in playgroup.members])
        for night in nights.iterator(chunk_size=100):
            self.show("Night", night, "night", [str(each) for each in night.guests.all()])
        if not (playgroups.exists() or nights.exists()):
            self.stdout.write("There are no remembered tables or nights.")

    def show(self, kind: str, thing: Playgroup | Night, view: str, names: list[str]) -> None:
        if len(names) > NAMES_SHOWN + 1:
            names[NAMES_SHOWN:] = [f"{len(names) - NAMES_SHOWN} others"]
        link = self.site + reverse(view, args=[thing.host_key])
        self.stdout.write(f"{kind}  {thing.created:%Y-%m-%d}  {link}  {thing} ({listed(names)})")
