from typing import Any

from games.common.fields import TickField, WordField
from games.nights.pack.document import FRONT, usual_layout
from games.planning.plan import Plan
from games.printing.forms import PrintOptionsForm


class PackForm(PrintOptionsForm):
    scores = TickField("Score sheets", True)

    def __init__(self, plan: Plan, *args: Any) -> None:
        super().__init__(*args)
        self.usual_layout = usual_layout(plan)
        self.pages = {"": "The whole night", FRONT: "Only the plan and scoreboard"}
        for slot in plan.slots:
            self.pages[str(slot.number)] = f"Only {slot.game.title}"
        self.fields["only"] = WordField("Pages", list(self.pages.items()))

    def clean_layout(self) -> str:
        return str(self.cleaned_data["layout"] or self.usual_layout)
