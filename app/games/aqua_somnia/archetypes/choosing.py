"""Writing an archetype on a tile."""

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.avatars.avatar import require_nature_may_change
from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.character.archetypes.presets import PRESETS, with_archetype
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id


class TakeArchetype(Command):
    """Writes an archetype's PV and dice on the tile.

    An adversary keeps the die and the PV of its rank, unless the archetype has its own.
    """

    type = "aqua-somnia.archetype"
    access = Access.OWNER
    open_to_the_shelved = True

    character: Id
    archetype: Archetype = Archetype.NONE

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        was = tile_of(one)
        tile = with_archetype(was, self.archetype)
        if any(PRESETS[each.archetype].has_passive for each in (was, tile)):
            require_nature_may_change(draft, one)
        if not one.is_hero and tile.die == Preset(Archetype.NONE).die:
            tile = tile.but(die=was.die)
        if not one.is_hero and tile.pv_max == Preset(Archetype.NONE).pv:
            tile = tile.but(pv=was.pv, pv_max=was.pv_max)
        draft.put(one.but(sheet=tile.to_json()))
        draft.say(narration.archetype_taken(one, self.archetype))
