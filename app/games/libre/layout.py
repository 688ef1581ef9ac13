"""What the templates need to draw a sheet, and the form that designs it."""

from collections import Counter
from dataclasses import dataclass

from app.games.libre.blueprint import Blueprint, Kind, SheetField, blueprint_of
from app.games.libre.dice import written_faces
from app.games.libre.proposals import spelt_out
from app.games.libre.sheet import completed, sheet_of, strays
from app.games.libre.values import profile
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character


def sheet_layout(campaign: Campaign, character: Character) -> dict[str, object]:
    one, sheet = profile(campaign, character), sheet_of(character)
    return {
        "profile": one,
        "sheet": completed(one.blueprint, sheet),
        "rolls": {f.name: spelt_out(one, f) for f in one.blueprint.of_kind(Kind.ROLL)},
        "strays": list(strays(one.blueprint, sheet)),
    }


@dataclass(frozen=True)
class Designer:
    campaign: Campaign

    kinds = tuple(Choice(kind, kind.label) for kind in Kind)
    written_faces = staticmethod(written_faces)

    @property
    def blueprint(self) -> Blueprint:
        return blueprint_of(self.campaign)

    @property
    def strays(self) -> list[tuple[str, int]]:
        """Each name that sheets keep a value under and no field has, with how many do."""
        sheets = map(sheet_of, self.campaign.characters.values())
        names = (name for sheet in sheets for name in dict(strays(self.blueprint, sheet)))
        return sorted(Counter(names).items())

    @property
    def latest_section(self) -> str:
        """That of the field which a new one will follow."""
        above = (field for field in reversed(self.blueprint.fields) if field.kind is not Kind.NOTES)
        return next((field.section for field in above), "")

    def kind(self, chosen: str | None, edited: SheetField | None) -> Kind:
        """The form follows the kind that is chosen in it."""
        return next((k for k in Kind if k == chosen), edited.kind if edited else Kind.NUMBER)
