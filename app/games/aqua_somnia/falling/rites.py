"""What heroes do for a sanctuary: make an offering, set up an altar, and bring it to life."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.games.aqua_somnia.abilities import trait_as
from app.games.aqua_somnia.falling.sanctuaries import (
    RULE,
    discover,
    keep,
    sanctuaries_of,
    sanctuary_here,
)
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.traits import Held, held_by
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Archetype, Spell
from app.rules.cards.money import credit, spend, worded
from app.rules.cards.moving import discard
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.cards.purse import MOST_COINS
from app.world.entity import Id, Label
from app.world.refusal import Conflict
from app.world.text import Text


class MakeOffering(Deed):
    type = "aqua-somnia.offering"

    amount: Annotated[int, Field(ge=1, le=MOST_COINS)] = 1
    coin: Literal["gold", "silver", "copper"] = "gold"

    def run(self, draft: Draft) -> None:
        one, here = draft.character(self.character), sanctuary_here(draft)
        if one.id in here.offerings:
            raise Conflict("aqua-somnia.already-offered", name=one.named)
        require_standing(draft, one)
        coins: dict[str, int] = {self.coin: self.amount}
        spend(draft, one.id, draft.campaign.purse(one.id), coins)
        credit(draft, draft.campaign.purse(one.id), {self.coin: -self.amount})
        keep(draft, here.but(offerings=(*here.offerings, one.id)))
        gift = worded(draft.game, coins)
        told = Text("aqua-somnia.sanctuary.offered", name=one.named, coins=gift, place=here.name)
        draft.note(told, rule=RULE, icon="coin")


class Found(Deed):
    """Spends the card. A plain one takes a priest, who then has to consecrate the altar."""

    type = "aqua-somnia.found"

    card: Id
    name: Label = ""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        held = next((h for h in altars(draft.campaign, one.id) if h.card.id == self.card), None)
        if held is None:
            raise Conflict("aqua-somnia.no-altar", field="card")
        ready = held.traits.spell is Spell.CONSECRATED
        if not ready:
            trait_as(draft, one, Archetype.PRIEST, RULE)
        spend_action(draft, one)
        discard(draft, held.card, 1)
        made = discover(draft, self.name, active=ready, consecrated=ready, offerings=(one.id,))
        key = "aqua-somnia.sanctuary.founded" if ready else "aqua-somnia.sanctuary.altar"
        draft.note(Text(key, name=one.named, place=made.name), rule=RULE, icon="lantern")


@dataclass(frozen=True, slots=True)
class Consecration:
    trial: Trial
    sanctuary: str


def consecrate(play: Play, it: Consecration) -> None:
    if attempt(play, it.trial):
        play.at_end(_bring_to_life, it.sanctuary)


class Consecrate(Action[Consecration]):
    """Très Bien revives an abandoned sanctuary, and Génial consecrates a new altar."""

    type = "aqua-somnia.consecrate"
    inputs = Consecration
    rule = staticmethod(consecrate)

    def run(self, draft: Draft) -> Consecration:
        one, here, day = (
            draft.character(self.character),
            sanctuary_here(draft),
            draft.campaign.setup.day,
        )
        if here.active:
            raise Conflict("aqua-somnia.already-active", place=here.name)
        prayer = trait_as(draft, one, Archetype.PRIEST, RULE)
        draft.require(here.offerings, "aqua-somnia.no-offering", RULE)
        draft.require(here.prayed_on != day, "aqua-somnia.prayed-today", RULE)
        spend_action(draft, one)
        keep(draft, here.but(prayed_on=day))
        told = title("aqua-somnia.title.consecrate", RULE, "sun", name=one.named, place=here.name)
        needed: Literal["tres-bien", "genial"] = "tres-bien" if here.consecrated else "genial"
        return Consecration(Trial(told, trait_hand(draft, one, prayer), needed), here.id)


def altars(campaign: Campaign, character: str) -> list[Held]:
    """The sanctuary cards that a character has at hand."""
    return [
        held
        for held in held_by(campaign, character)
        if held.traits.spell in (Spell.SANCTUARY, Spell.CONSECRATED)
        and held.card.quantity
        and held.card.place is not Place.BANK
    ]


def _bring_to_life(draft: Draft, id: str) -> None:
    if sanctuary := sanctuaries_of(draft.campaign).known.get(id):
        keep(draft, sanctuary.but(active=True, consecrated=True))
        told = Text("aqua-somnia.sanctuary.alive", place=sanctuary.name)
        draft.note(told, rule=RULE, icon="lantern")
