"""Page 33. What making things calls for: a trait, a workshop, and ingredients."""

from dataclasses import dataclass

from app.dice.die import Die
from app.games.aqua_somnia.card_traits import HeldCard, carried
from app.games.aqua_somnia.cards.carrying import copies
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.crafting.recipes import is_for_a_spell
from app.games.aqua_somnia.cards.qualities_and_prices import RARE, quality_of
from app.games.aqua_somnia.character.actions import begin_action
from app.games.aqua_somnia.character.coins import give_tokens
from app.games.aqua_somnia.character.traits import UNTRAINED, Trait, trait_for
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_number
from app.games.aqua_somnia.terms import CardKind, Knack, Quality, Trade
from app.rules.cards.moving import require_approved
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name, Text


@dataclass(frozen=True, slots=True)
class Ingredients:
    count: int
    quality: Quality
    kind: CardKind = CardKind.INGREDIENT

    @property
    def label(self) -> Text:
        return narration.ingredients(self.kind, self.count, self.quality)


def craft_trait(draft: Draft, one: Character, rule: str) -> Trait:
    """Setting to work is an action, which cuts care short."""
    begin_action(draft, one)
    trait = trait_for(draft.campaign, one, Knack.CRAFT)
    draft.require(trait, "aqua-somnia.no-craft", rule, name=one.named)
    return trait or UNTRAINED


def has_workshop(campaign: Campaign, one: Character) -> bool:
    things = (each for each in carried(campaign, one.id) if each.design.kind != CardKind.RECIPE)
    return any(each.traits.workshop for each in things)


def finds_a_workshop(play: Play, name: Name) -> bool:
    """For someone who carries none, the GM says."""
    if play.ask("workshop", narration.ask_workshop(name)).value == narration.REFUSE.id:
        play.say(narration.no_workshop(name))
        return False
    return True


def stock_of(campaign: Campaign, one: Character, kind: CardKind, quality: Quality) -> list[str]:
    """Those that await the GM's approval come last."""
    own = (each for each in carried(campaign, one.id) if each.design.kind == kind)
    fitting = (each for each in own if quality_of(each.design) is quality)
    return copies(sorted(fitting, key=lambda each: each.card.noted is not None))


def ingredients_of(recipe: HeldCard) -> Ingredients:
    traits = recipe.traits
    if is_for_a_spell(recipe):
        return Ingredients(traits.ingredients, RARE)
    kind = CardKind.COOKING if traits.trade is Trade.COOKING else CardKind.INGREDIENT
    return Ingredients(traits.ingredients, quality_of(recipe.design), kind)


def gather_ingredients(
    draft: Draft, one: Character, needs: Ingredients, rule: str
) -> tuple[str, ...]:
    stock = stock_of(draft.campaign, one, needs.kind, needs.quality)
    enough = len(stock) >= needs.count
    draft.require(enough, "aqua-somnia.no-ingredients", rule, needed=needs.label, n=len(stock))
    for card in dict.fromkeys(stock[: needs.count]):
        require_approved(draft, draft.campaign.cards[card])
    return tuple(stock[: needs.count])


def earn_tokens(play: Play, maker: Roller, die: Die[int], rule: str) -> None:
    tokens = roll_number(play, "renown", die, narration.TOKENS_EARNED, maker, rule)
    play.at_end(give_tokens, maker.name.character, tokens, rule)
