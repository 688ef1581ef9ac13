"""What becomes of a sheet when it is veiled, rested or edited."""

from app.games.escarmouche.hit_points.thresholds import DEAD_AT, DOWN_AT, NO_RECOVERY_AT
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.rules.draft import Draft
from app.rules.hooks.sheets import SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.journal.change import Path
from app.world.refusal import Forbidden

GM_FIELDS = ("agility_loss", "lodging", "started")


class EscarmoucheSheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character, /) -> Json:
        """Anyone can see that it is a vehicle, that it stands, and how badly it has fallen."""
        sheet = sheet_of(character)
        reached = (each for each in (DEAD_AT, NO_RECOVERY_AT, DOWN_AT) if sheet.hit_points <= each)
        seen = Sheet(hit_points=next(reached, 1), hit_points_max=1, category=int(sheet.is_vehicle))
        return seen.to_json()

    def rested(self, character: Character, /) -> Json:
        sheet = sheet_of(character)
        whole = sheet.but(hit_points=sheet.hit_points_max, magic_points=sheet.magic_points_max)
        return whole.to_json()

    def check_edit(self, draft: Draft, character: Character, path: Path, /) -> None:
        if path[0] in GM_FIELDS and not draft.seat.is_gm:
            raise Forbidden("gm-only")
