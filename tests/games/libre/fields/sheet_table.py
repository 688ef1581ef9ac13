"""The small game, with a field of every kind."""

from tests.games.libre.game_table import GameTable
from tests.games.libre.screens.skills import CHECK

GEAR = [{"label": "Item", "kind": "text"}, {"label": "Weight", "start": 1, "least": 0}]


class SheetTable(GameTable):
    def __init__(self):
        super().__init__()
        self.do("libre.save-action", action=CHECK)
        self.field("Stress", "gauge", start=6, empty=True)
        self.field("Brave", "switch", start=1)
        self.field("Trade", "choice", options=["—", "Smith", "Scribe"], start=1)
        self.field("Size", "die", start=6)
        self.field("Climb", start=40, least=0, most=99, action="check")
        self.field("Fame", side="hero", start=2)
        self.field("Menace", side="adversary", start=3)
        self.field("Gear", "list", columns=GEAR)
        self.ines = self.join("Inès", self.aude)

    def rows(self, character=None, field="gear"):
        rows = self.sheet(character or self.aude)["lists"][field]
        return {id: row["texts"] | row["numbers"] for id, row in sorted(rows.items())}

    def add_row(self, item="", character=None, **more):
        character, values = character or self.aude, {"texts": {"item": item}}
        self.do("libre.add-row", character=character, field="gear", values=values, **more)
        return max(self.rows(character))

    def edit(self, path, value, **more):
        fields = {"character": self.aude, "field": f"sheet.{path}", "value": value}
        return self.do("character.edit", **fields | more)
