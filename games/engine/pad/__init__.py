"""The score pad: a sheet's description and the marks made on it give totals, turns and a result."""

from games.engine.pad.base import Pad
from games.engine.pad.kinds import KINDS, read_sheet, tally

__all__ = ["KINDS", "Pad", "read_sheet", "tally"]
