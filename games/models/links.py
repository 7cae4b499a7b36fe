"""The keys that open a match. invitation.py gives them out."""

from django.db import models

from games.models.keys import new_key


class Invitable(models.Model):
    """A match's links: the host's, the players' and the watchers'."""

    key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    join_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    watch_key = models.CharField(max_length=22, unique=True, default=new_key, editable=False)
    code = models.CharField(max_length=6, unique=True, null=True, blank=True, editable=False)
    code_expires = models.DateTimeField(null=True, blank=True, editable=False)

    # The key that this copy was opened by, if not the host's. Its address is then made from that
    # one, so that no page or redirect can give a guest the host's link.
    guests_key = ""

    class Meta:
        abstract = True

    @property
    def link_key(self) -> str:
        """The key to put in links on this match's pages."""
        return self.guests_key or self.key
