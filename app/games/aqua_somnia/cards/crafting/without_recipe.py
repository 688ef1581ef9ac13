"""Making an ordinary thing."""

from dataclasses import dataclass

from app.games.aqua_somnia.cards.carrying import require_free_time
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.crafting.requirements import craft_trait
from app.games.aqua_somnia.cards.qualities_and_prices import MEDIOCRE, name_for, new_design, receive
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import CardKind
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Place
from app.world.entity import Label

RULE = "aqua-somnia.craft"


@dataclass(frozen=True, slots=True)
class OrdinaryThing:
    trial: Trial
    name: str


def craft_without_recipe(play: Play, thing: OrdinaryThing) -> None:
    """Page 33, "Création d'objets". A plain roll gives a Médiocre object."""
    if attempt(play, thing.trial):
        design = new_design(thing.name, CardKind.OBJECT, MEDIOCRE, narration.OBJECT_ICON)
        play.at_end(receive, thing.trial.hand.id, design, RULE, Place.BAG)


class CraftWithoutRecipe(Action[OrdinaryThing]):
    """Rolls Passable to make a Médiocre object, without a recipe."""

    type = "aqua-somnia.tinker"
    inputs = OrdinaryThing
    rule = staticmethod(craft_without_recipe)

    what: Label = ""
    """Its name."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> OrdinaryThing:
        one = draft.character(self.character)
        what = self.what or name_for(draft, narration.UNNAMED_OBJECT)
        require_free_time(draft, one, RULE)
        hand = trait_dice(draft, one, craft_trait(draft, one, RULE), self.fetish)
        told = narration.crafts(one.named, what)
        return OrdinaryThing(Trial(told, hand, "passable"), what)
