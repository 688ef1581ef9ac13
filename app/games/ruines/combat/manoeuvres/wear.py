"""Putting armour on and taking it off. It is not in the book."""

from app.games.ruines.character.gear import Gear, held_card
from app.games.ruines.combat import narration
from app.games.ruines.turn import spend_manoeuvre
from app.rules.cards.moving import relocate
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.cards.card import Place, Spot
from app.world.entity import Id
from app.world.refusal import Invalid


class Wear(Deed):
    """Puts on or takes off any card but a weapon. In a fight, it is a manoeuvre."""

    type = "ruines.wear"

    card: Id
    worn: bool = True
    """False takes it off."""

    def run(self, draft: Draft) -> None:
        one, held = draft.character(self.character), held_card(draft, self.character, self.card)
        if held.design.kind == Gear.WEAPON:
            raise Invalid("invalid.choice", field="card")
        spend_manoeuvre(draft, one)
        relocate(draft, held.card, Spot(Place.EQUIPPED if self.worn else Place.BAG, one.id))
        told = narration.wears if self.worn else narration.stows
        draft.say(told(one.named, held.design.name))
