"""Who may edit a sheet, and what becomes of one behind a veil or in the bestiary."""

from app.games.donjon.health.staying_dead import was_dead
from app.games.donjon.sheet import AdversarySheet, HeroClass, sheet_of
from app.rules.draft import Draft
from app.rules.hooks.sheets import SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.journal.change import Path
from app.world.refusal import Forbidden

GM_FIELDS = (*HeroClass, "allowed", "died_at", "spells_cast", "step", "sets", "draws")


class DonjonSheets(SheetRules):
    def check_edit(self, draft: Draft, character: Character, path: Path, /) -> None:
        """The GM grants levels and raises the dead. The dice of creation are rolled once."""
        revives = path[0] == "hp" and was_dead(draft, character.id)
        if (revives or path[0] in GM_FIELDS) and not draft.seat.is_gm:
            raise Forbidden("gm-only", field="value")

    def veiled(self, campaign: Campaign, character: Character, /) -> Json:
        """It says only whether the character still stands."""
        return AdversarySheet(hp=1 if sheet_of(character).hp > 0 else 0, hp_max=1).to_json()

    def rested(self, character: Character, /) -> Json:
        afresh = {"died_at": 0, "spells_cast": 0} if character.is_hero else {}
        return {**character.sheet, **afresh, "hp": character.sheet["hp_max"]}
