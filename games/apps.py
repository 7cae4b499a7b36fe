from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Game Night"

    def ready(self) -> None:
        from games.catalogue.loading.sync import sync_after_migrate
        from games.management.backups.saving import back_up_before_migrating
        from games.printing.pdf.jobs import drop_outdated_parts

        for follower in ("games.nights.match_results", "games.groups.membership"):
            import_module(follower)  # which connects its receivers
        pre_migrate.connect(back_up_before_migrating, sender=self)
        post_migrate.connect(sync_after_migrate, sender=self)
        post_migrate.connect(drop_outdated_parts, sender=self)
