"""A whistle calls its animal onto the scene, and sends it home again."""

from app.games.aqua_somnia.card_traits import HeldCard
from app.games.aqua_somnia.cards.carrying import carried_card
from app.games.aqua_somnia.cards.playing import narration
from app.games.aqua_somnia.cards.removing_a_creature import remove_from_play
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.sheet import AdversaryTile, HeroTile, OwnTrait
from app.games.aqua_somnia.terms import CardKind
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.placing import place_token
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id

ANIMAL_PV = 3


def call_animal(draft: Draft, master: Character, whistle: HeldCard) -> Character:
    """Page 3, "Sifflets"."""
    # Ruling: it has 3 PV, and the trait and combat die on the card. The whistle is kept.
    campaign, traits = draft.campaign, whistle.traits
    trait = OwnTrait(name=traits.trait, knacks=traits.knacks)
    model = HeroTile if master.is_hero else AdversaryTile
    animal = Character(
        id=_animal_id(whistle.card.id),
        name=traits.calls or whistle.design.name,
        side=master.side,
        icon=whistle.design.icon,
        portrait=whistle.design.picture,
        master=master.master or master.id,
        hidden=master.hidden,
        sheet=model(pv=ANIMAL_PV, pv_max=ANIMAL_PV, die=traits.die, first_trait=trait).to_json(),
    )
    draft.put(animal)
    if token := campaign.placed.get(master.id):
        place_token(draft, animal.id, near=token.point)
    if campaign.fight and master.id in campaign.fight.order:
        join_fight(draft, animal.id)
    return animal


def called_by(campaign: Campaign, card: str) -> Character | None:
    animal = campaign.characters.get(_animal_id(card))
    return animal if animal and not animal.shelf else None


def _animal_id(card: str) -> str:
    """It follows from the card, so one whistle never has two animals out at once."""
    return f"{card}-called"


class Whistle(Deed):
    """Calls a whistle's animal, or sends it home.

    What it carried then goes to the stash, or back to an avatar.
    """

    type = "aqua-somnia.whistle"

    card: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        whistle = carried_card(draft, one.id, self.card, CardKind.WHISTLE)
        spend_action(draft, one)
        if animal := called_by(draft.campaign, self.card):
            remove_from_play(draft, animal)
            draft.say(narration.sent_home(one.named, animal.named))
        else:
            animal = call_animal(draft, one, whistle)
            draft.say(narration.whistled(one.named, animal.named))
