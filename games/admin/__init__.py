"""The owner's pages at /admin/: their own games, edits to the shipped ones, and house rules."""

from games.admin.game import GameAdmin
from games.admin.owner_site import OwnerSite
from games.catalogue.models import Game

site = OwnerSite()
site.disable_action("delete_selected")
site.register(Game, GameAdmin)
