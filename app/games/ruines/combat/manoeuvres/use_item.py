"""Drinking a potion, using an object, coating a blade."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.character.gear import held_card
from app.games.ruines.combat import narration
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.conditions.afflict import afflict
from app.games.ruines.conditions.next_action import act_without_a_die
from app.games.ruines.turn import spend_action
from app.rules.cards.aiming import AimedCard
from app.rules.cards.using import use, use_on_all
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift
from app.world.cards.card import Card
from app.world.character import Character
from app.world.entity import Id


def use_item(draft: Draft, user: Character, card: Card, target: Character) -> None:
    """Page 22. It takes the action."""
    # Ruling: it can be used on anyone in the same zone.
    same_zone = distance(draft.campaign, user.id, target.id) == 0
    draft.require(same_zone, "ruines.out-of-zone", "ruines.use-item", name=target.named)
    _take_the_action(draft, user)
    use(draft, card, target.id, "ruines.use-item")


def use_item_on_area(draft: Draft, user: Character, card: Card, caught: list[str]) -> None:
    # Ruling: an item with an area is thrown, so it reaches beyond the zone.
    _take_the_action(draft, user)
    use_on_all(draft, card, caught, "ruines.use-item")


def _take_the_action(draft: Draft, user: Character) -> None:
    spend_action(draft, user)
    act_without_a_die(draft, user.id)


def poison_with_blade(draft: Draft, striker: str, victim: str) -> None:
    """Page 22."""
    # Ruling: a coated blade gives one stack of poison to the next enemy that it wounds.
    if has(draft.campaign, striker, Condition.VENOM):
        lift(draft, striker, Condition.VENOM)
        afflict(draft, victim, Condition.POISONED)
        draft.say(narration.poisoned_by_blade(draft.character(victim).named))


class UseItem(AimedCard, Deed):
    """Applies a card's impacts to its user, or to a `target` in the same zone, for the action."""

    type = "ruines.use-item"

    target: Id = ""

    def run(self, draft: Draft) -> None:
        user, held = draft.character(self.character), held_card(draft, self.character, self.card)
        if self.is_on_area:
            use_item_on_area(draft, user, held.card, self.caught(draft))
        else:
            use_item(draft, user, held.card, draft.character(self.target or user.id))
