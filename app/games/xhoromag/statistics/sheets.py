"""What becomes of a sheet when it is veiled, rested or edited."""

from app.games.xhoromag.sheet import EnemySheet, sheet_of
from app.rules.draft import Draft
from app.rules.hooks.sheets import SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.journal.change import Path
from app.world.refusal import Invalid


class XhoromagSheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character, /) -> Json:
        blank = EnemySheet()
        return (blank if sheet_of(character).endurance else blank.but(endurance=0)).to_json()

    def rested(self, character: Character, /) -> Json:
        sheet = sheet_of(character)
        return sheet.but(endurance=sheet.endurance_max, wounds=0).to_json()

    def check_edit(self, draft: Draft, character: Character, path: Path, /) -> None:
        sheet = sheet_of(character)
        if path == ("endurance",) and sheet.endurance > sheet.endurance_max:
            raise Invalid("xhoromag.over-maximum", field="value", most=sheet.endurance_max)


def keep_endurance_under_maximum(draft: Draft, /) -> None:
    """Endurance comes down with its maximum."""
    for one in draft.campaign.cast:
        sheet = sheet_of(one)
        if sheet.endurance > sheet.endurance_max:
            draft.write_sheet(one.id, endurance=sheet.endurance_max)
