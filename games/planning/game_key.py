from collections.abc import Iterable
from typing import Self


class GameKey(str):
    """How addresses, commands and plans name a game with its variations: `knock-out:ten-rounds`."""

    __slots__ = ()

    @classmethod
    def of(cls, slug: str, variations: Iterable[str] = ()) -> Self:
        return cls(":".join([slug, *filter(None, variations)]))

    @property
    def slug(self) -> str:
        return self.partition(":")[0]

    @property
    def variations(self) -> list[str]:
        _, *slugs = self.split(":")
        return [slug for slug in slugs if slug]
