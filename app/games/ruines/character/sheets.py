"""What becomes of a sheet when it is named in the journal, veiled or copied."""

from app.games.ruines import labels
from app.games.ruines.sheet import AdversarySheet, HeroSheet, sheet_of
from app.games.ruines.skills import Skill
from app.rules.hooks.sheets import SheetRules
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.text import Text


def sheet_model(side: Side) -> type[Model]:
    return HeroSheet if side is Side.HERO else AdversarySheet


def label_of_field(path: tuple[str, ...]) -> Text:
    field = path[-1]
    return Skill(field).label if field in set(Skill) else labels.field_label(field)


class RuinesSheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character) -> Json:
        standing = int(character.sheet["vaillance"] != 0)
        return AdversarySheet(vaillance=standing, vaillance_max=1).to_json()

    def rested(self, character: Character) -> Json:
        sheet = sheet_of(character)
        if isinstance(sheet, AdversarySheet):
            sheet = sheet.but(ammunition=sheet.ammunition_max, thrown=0)
        return sheet.but(vaillance=sheet.vaillance_max, vaillance_temporary=0, fatigue=0).to_json()
