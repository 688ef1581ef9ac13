"""Page 12, "L'Invocateur". It must sign a contract with a creature before it can call it."""

from typing import Literal

from app.games.aqua_somnia.archetypes.artefact.summoner import narration
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.sheet import MOST_PACTS, Creature, tile_of
from app.games.aqua_somnia.terms import Archetype, Bond
from app.rules.cards.ready_copies import next_names
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import Label
from app.world.refusal import Conflict, Invalid


def pact_named(one: Character, name: str, field: str) -> Creature:
    pact = next((each for each in tile_of(one).pacts if each.name == name), None)
    if pact is None:
        raise Invalid("invalid.choice", field=field)
    return pact


class SignPact(Deed):
    """Adds a creature to a summoner's `pacts`, up to 12."""

    type = "aqua-somnia.pact"

    name: Label = ""
    die: Literal["blue", "red", "black"] = "blue"
    """The creature's rank."""
    trait: Label = ""
    passive: Label = ""
    weakness: Label = ""
    contract: Label = ""
    """What it asks in return."""
    tear_up: Label = ""
    """The name of an earlier one, which this one replaces."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        require_archetype(draft, one, Archetype.SUMMONER, "aqua-somnia.summoner")
        require_standing(draft, one)
        torn = pact_named(one, self.tear_up, "tear_up") if self.tear_up else None
        kept = [pact for pact in tile_of(one).pacts if pact is not torn]
        if len(kept) >= MOST_PACTS:
            raise Conflict("aqua-somnia.too-many-pacts", field="tear_up", limit=MOST_PACTS)
        wanted = self.name or draft.translate(Bond.SUMMONED.label)
        [name] = next_names(wanted, (pact.name for pact in kept))
        trait = self.trait or draft.translate(narration.CREATURE_TRAIT)
        terms = self.model_dump(include={"die", "passive", "weakness", "contract"})
        draft.write_sheet(one.id, pacts=(*kept, Creature(name=name, trait=trait, **terms)))
        draft.say(narration.pact_signed(one, name))
