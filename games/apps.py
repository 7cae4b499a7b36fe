from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Game Night"

    def ready(self) -> None:
        from games.catalogue.sync import sync_after_migrate

        post_migrate.connect(sync_after_migrate, sender=self)
