"""What becomes of a tile when it is edited, veiled, copied or taken to another campaign."""

from app.games.aqua_somnia.avatars.avatar import require_nature_may_change
from app.games.aqua_somnia.avatars.travelling import TRAVELLING_FIELDS, returning_sheet
from app.games.aqua_somnia.fights.adversaries import give_artefact
from app.games.aqua_somnia.heroes.starter_pack import had_by_others
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.sheet import AdversaryTile, HeroTile, Tile, hero_tile, tile_of
from app.rules.draft import Draft
from app.rules.hooks.sheets import SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.refusal import Forbidden

GM_FIELDS = ("reputation", "proposed", "pack", "pack_elsewhere", "out_of_place", "feat")
NATURE_FIELDS = ("passive", "weakness", "archetype", "heals_fast", "sleeps_badly")


class AquaSomniaSheets(SheetRules):
    travelling_fields = TRAVELLING_FIELDS

    starting_gear = staticmethod(give_artefact)
    returning = staticmethod(returning_sheet)

    def check_edit(self, draft: Draft, one: Character, path: tuple[str, ...]) -> None:
        if path[0] in GM_FIELDS and not draft.seat.is_gm:
            raise Forbidden("gm-only")
        if path[0] in NATURE_FIELDS:
            require_nature_may_change(draft, one)
        if path[0] == "skills":
            _require_few_skills(draft, tile_of(one))

    def veiled(self, campaign: Campaign, character: Character) -> Json:
        return AdversaryTile(pv=min(1, tile_of(character).pv), pv_max=1).to_json()

    def rested(self, character: Character) -> Json:
        return {**character.sheet, "pv": character.sheet["pv_max"]}

    def departing(self, campaign: Campaign, one: Character) -> Json:
        """It remembers what its player's other heroes had of the pack, not to draw it twice."""
        return hero_tile(one).but(pack_elsewhere=had_by_others(campaign, one)).to_json()


def _require_few_skills(draft: Draft, tile: Tile) -> None:
    """Pages 8 and 24."""
    # Ruling: the book gives both 6 and 5 common skills. It is 6, or the house rule's number.
    most = numbers_of(draft.campaign).common_skills
    if isinstance(tile, HeroTile):
        draft.require(
            len(tile.skills) <= most, "aqua-somnia.too-many-skills", "aqua-somnia.tile", n=most
        )
