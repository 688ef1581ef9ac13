"""Setting up an altar, and bringing a sanctuary to life."""

from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import HeldCard, carried
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.falling.sanctuaries.known import (
    Sanctuary,
    add_sanctuary,
    sanctuaries_of,
    sanctuary_here,
    save_sanctuary,
)
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Archetype, Spell
from app.rules.cards.moving import discard
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.refusal import Conflict

RULE = "aqua-somnia.sanctuary"


def found_sanctuary(draft: Draft, one: Character, card: HeldCard, name: str) -> None:
    """Page 31. A plain card takes a priest, and a consecrated one does not."""
    ready = card.traits.spell is Spell.CONSECRATED
    if not ready:
        require_archetype(draft, one, Archetype.PRIEST, RULE)
    spend_action(draft, one)
    discard(draft, card.card, 1)
    # Ruling: the founder's card counts as an offering.
    made = add_sanctuary(draft, name, active=ready, consecrated=ready, offerings=(one.id,))
    told = narration.founded if ready else narration.altar_set_up
    draft.say(told(one.named, made.name))


def altars(campaign: Campaign, character: str) -> list[HeldCard]:
    """The sanctuary cards that a character has at hand."""
    spells = Spell.SANCTUARY, Spell.CONSECRATED
    return [held for held in carried(campaign, character) if held.traits.spell in spells]


class Found(Deed):
    """Spends a card whose `spell` is `sanctuary` or `consecrated`.

    The party is then inside. The first takes a priest, who then has to consecrate the altar.
    """

    type = "aqua-somnia.found"

    card: Id
    name: Label = ""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        held = next((h for h in altars(draft.campaign, one.id) if h.card.id == self.card), None)
        if held is None:
            raise Conflict("aqua-somnia.no-altar", field="card")
        found_sanctuary(draft, one, held, self.name)


@dataclass(frozen=True, slots=True)
class Consecration:
    trial: Trial
    sanctuary: str


def consecrate(play: Play, consecration: Consecration) -> None:
    """Page 31. Très Bien revives an abandoned sanctuary, and Génial consecrates a new altar."""
    if attempt(play, consecration.trial):
        play.at_end(_bring_to_life, consecration.sanctuary)


def _bring_to_life(draft: Draft, id: str) -> None:
    if sanctuary := sanctuaries_of(draft.campaign).known.get(id):
        save_sanctuary(draft, sanctuary.but(active=True, consecrated=True))
        draft.say(narration.brought_to_life(sanctuary.name))


def _consecration_difficulty(sanctuary: Sanctuary) -> Difficulty:
    return "tres-bien" if sanctuary.consecrated else "genial"


class Consecrate(Action[Consecration]):
    """A priest rolls Très Bien for an abandoned sanctuary, after an offering, or Génial for a new
    altar. One try a day.
    """

    type = "aqua-somnia.consecrate"
    inputs = Consecration
    rule = staticmethod(consecrate)

    def run(self, draft: Draft) -> Consecration:
        one, here = draft.character(self.character), sanctuary_here(draft)
        day = draft.campaign.setup.day
        if here.active:
            raise Conflict("aqua-somnia.already-active", place=here.name)
        prayer = require_archetype(draft, one, Archetype.PRIEST, RULE)
        draft.require(here.offerings, "aqua-somnia.no-offering", RULE)
        draft.require(here.prayed_on != day, "aqua-somnia.prayed-today", RULE)
        spend_action(draft, one)
        save_sanctuary(draft, here.but(prayed_on=day))
        told, needed = narration.consecrates(one.named, here.name), _consecration_difficulty(here)
        return Consecration(Trial(told, trait_dice(draft, one, prayer), needed), here.id)
