"""A character's dice for one roll: its own, its bonus dice, and its ways to reroll."""

from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import HeldCard, in_slot
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.ranks import is_black_adversary
from app.games.aqua_somnia.character.traits import Trait, traits_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.bonus_dice import RollType, take_extra_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Bond, Slot
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name, Words
from app.world.waiting.question import Cost


@dataclass(frozen=True, slots=True)
class DiceInHand:
    """What someone is about to throw."""

    name: Name
    label: Words
    colour: Colour
    hero: bool
    bonus: tuple[Colour, ...] = ()
    means: tuple[RerollMeans, ...] = ()
    sure: bool = False
    """Génial without a roll."""
    malus: int = 0
    """That many more of its own die are thrown, and the worst is kept."""

    @property
    def id(self) -> str:
        return self.name.character

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.means)


def trait_dice(draft: Draft, one: Character, trait: Trait, fetish: bool = False) -> DiceInHand:
    """Page 21. A black adversary's traits are Génial by default, and so is a black creature's."""
    extra, malus = take_extra_dice(draft, one, RollType.ACTION)
    bonus = (trait.colour,) * extra + (_fetish_die(draft, one) if fetish else ())
    tile = tile_of(one)
    summoned = tile.bond is Bond.SUMMONED and trait in traits_of(draft.campaign, one)
    sure = (summoned or not one.is_hero) and Colour(tile.die) is Colour.BLACK
    means = reroll_means(draft.campaign, one)
    return DiceInHand(one.named, trait.label, trait.colour, one.is_hero, bonus, means, sure, malus)


def combat_dice(
    draft: Draft, one: Character, label: Words, colour: Colour, *more: RerollMeans
) -> DiceInHand:
    lent = (Colour.BLUE,) if has(draft.campaign, one.id, Condition.LENT_DIE) else ()
    extra, malus = take_extra_dice(draft, one, RollType.COMBAT)
    bonus, means = (colour,) * extra + lent, (*more, *reroll_means(draft.campaign, one))
    return DiceInHand(one.named, label, colour, one.is_hero, bonus, means, malus=malus)


def ready_fetish(campaign: Campaign, one: Character) -> HeldCard | None:
    """A familiar has none, and a black adversary's never runs out."""
    fetish = None if one.master else in_slot(campaign, one.id, Slot.FETISH)
    counters = fetish.card.counters if fetish else {}
    has_dice = counters.get("dice") or is_black_adversary(one)
    return fetish if has_dice and not counters.get("damaged") else None


def _fetish_die(draft: Draft, one: Character) -> tuple[Colour]:
    """Page 8, "Familier et Objet fétiche". One green die of its reserve for an action."""
    fetish = ready_fetish(draft.campaign, one)
    if fetish is None:
        raise Conflict("aqua-somnia.no-fetish", field="fetish")
    if not is_black_adversary(one):
        draft.pay(Cost("cards", fetish.card.id, ("counters", "dice"), 1, fetish.design.name))
    return (Colour.GREEN,)
