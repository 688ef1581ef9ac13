"""A whistle calls its animal onto the scene, and sends it home again."""

from app.games.aqua_somnia.belongings.creatures import take_off_the_table
from app.games.aqua_somnia.belongings.holding import in_hand, worded
from app.games.aqua_somnia.tile import AdversaryTile, HeroTile, OwnTrait
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.turn import spend_action
from app.games.aqua_somnia.words import Kind
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.placing import place_token
from app.rules.turns import join_fight
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id

RULE = "aqua-somnia.whistle"
PV = 3
"""A familiar's."""


def called_by(campaign: Campaign, card: str) -> Character | None:
    animal = campaign.characters.get(_animal_id(card))
    return animal if animal and not animal.shelf else None


class Whistle(Deed):
    type = "aqua-somnia.whistle"

    card: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        whistle = in_hand(draft, one.id, self.card, Kind.WHISTLE)
        spend_action(draft, one)
        if animal := called_by(draft.campaign, self.card):
            take_off_the_table(draft, animal)
            told = worded("sent-home", name=one.named, animal=animal.named)
        else:
            told = worded("whistled", name=one.named, animal=_call(draft, one, whistle).named)
        draft.note(told, rule=RULE, icon="paw")


def _animal_id(card: str) -> str:
    """Named after its whistle, which so never has two out at once."""
    return f"{card}-called"


def _call(draft: Draft, master: Character, whistle: Held) -> Character:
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
        sheet=model(pv=PV, pv_max=PV, die=traits.die, first_trait=trait).to_json(),
    )
    draft.put(animal)
    if token := campaign.placed.get(master.id):
        place_token(draft, animal.id, near=token.point)
    if campaign.fight and master.id in campaign.fight.order:
        join_fight(draft, animal.id)
    return animal
