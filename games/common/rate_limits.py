"""Rate limits, counted in the database so that they hold across processes."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac


class Usage(models.Model):
    """How often one client has done one thing lately. The key is a hash: no address is stored."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires:%H:%M}"


@dataclass(frozen=True)
class RateLimit:
    things: str
    most: int
    minutes: int

    def spend(self, client: str) -> timedelta | None:
        """Count one more use. Past the allowance, say how long there is to wait."""
        now = timezone.now()
        Usage.objects.filter(expires__lte=now).delete()
        with transaction.atomic():
            usage, _ = Usage.objects.select_for_update().get_or_create(
                key=self._key(client), defaults={"expires": now + timedelta(minutes=self.minutes)}
            )
            if usage.count >= self.most:
                return usage.expires - now
            usage.count += 1
            usage.save(update_fields=["count"])
        return None

    def give_back(self, client: str) -> None:
        """Take back a use that turned out not to count."""
        used = Usage.objects.filter(key=self._key(client), count__gt=0)
        used.update(count=models.F("count") - 1)

    def _key(self, client: str) -> str:
        return salted_hmac(self.things, client, algorithm="sha256").hexdigest()
