"""Gets a character's dice ready: takes up its bonus dice, and lists how it could reroll."""

from functools import partial

from app.games.aqua_somnia.abilities import Ability, has, trait_of, traits_of
from app.games.aqua_somnia.bonus_dice import Boosted, take_extra_dice
from app.games.aqua_somnia.coins import TOKEN
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.throws import Hand
from app.games.aqua_somnia.tile import is_black, tile_of
from app.games.aqua_somnia.traits import Held, in_slot
from app.games.aqua_somnia.words import Archetype, Bond, Condition, Slot
from app.rules.cards.money import cost_of
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Text, Words
from app.world.waiting.question import Cost, Option


def trait_hand(draft: Draft, one: Character, ability: Ability, fetish: bool = False) -> Hand:
    """A black adversary's traits are Génial by default, and so is a black creature's one trait."""
    extra, malus = take_extra_dice(draft, one, Boosted.ACTION)
    bonus = (ability.colour,) * extra + (_fetish_die(draft, one) if fetish else ())
    tile = tile_of(one)
    summoned = tile.bond is Bond.SUMMONED and ability in traits_of(draft.campaign, one)
    sure = (summoned or not one.is_hero) and Colour(tile.die) is Colour.BLACK
    means = reroll_means(draft.campaign, one)
    return Hand(one.named, ability.label, ability.colour, one.is_hero, bonus, means, sure, malus)


def combat_hand(draft: Draft, one: Character, label: Words, colour: Colour, *more: Means) -> Hand:
    lent = (Colour.BLUE,) if has(draft.campaign, one.id, Condition.LENT_DIE) else ()
    extra, malus = take_extra_dice(draft, one, Boosted.COMBAT)
    bonus, means = (colour,) * extra + lent, (*more, *reroll_means(draft.campaign, one))
    return Hand(one.named, label, colour, one.is_hero, bonus, means, malus=malus)


def pv_cost(character: str, amount: int = 1) -> Cost:
    return Cost("characters", character, ("sheet", "pv"), amount, Text("aqua-somnia.field.pv"))


def ready_fetish(campaign: Campaign, one: Character) -> Held | None:
    """A familiar has none, and a black adversary's never runs out."""
    fetish = None if one.master else in_slot(campaign, one.id, Slot.FETISH)
    counters = fetish.card.counters if fetish else {}
    has_dice = counters.get("dice") or is_black(one)
    return fetish if has_dice and not counters.get("damaged") else None


def _fetish_die(draft: Draft, one: Character) -> tuple[Colour]:
    fetish = ready_fetish(draft.campaign, one)
    if fetish is None:
        raise Conflict("aqua-somnia.no-fetish", field="fetish")
    if not is_black(one):
        draft.pay(Cost("cards", fetish.card.id, ("counters", "dice"), 1, fetish.design.name))
    return (Colour.GREEN,)


def reroll_means(campaign: Campaign, one: Character) -> tuple[Means, ...]:
    """Only players reroll."""
    if not one.is_hero:
        return ()
    token = cost_of(one.master or one.id, TOKEN)
    return (
        Means(_option("reroll.token", Text("aqua-somnia.reroll.token"), token, "star")),
        Means(_option("reroll.pv", Text("aqua-somnia.reroll.pv"), pv_cost(one.id), "drop"), 1),
        *(means for id, means in _priests(campaign).items() if id != one.id),
    )


def _priests(campaign: Campaign) -> dict[str, Means]:
    """Each offer of a fight asks, from a draft of its own. They share the party's answer."""
    origin = campaign.origin
    known = origin.remembered(_priests, partial(_offerings, origin))
    touched = campaign.touched_since(origin)
    if touched is None:
        return _offerings(campaign)
    # A symbiote has the traits of its host.
    touched.update(tie.character for tie in campaign.effects_of_kind(Condition.HOSTED))
    is_same = all(_offering(campaign, id) == known.get(id) for id in touched)
    return known if is_same else _offerings(campaign)


def _offerings(campaign: Campaign) -> dict[str, Means]:
    return {ally.id: means for ally in campaign.party if (means := _offering(campaign, ally.id))}


def _offering(campaign: Campaign, character: str) -> Means | None:
    """A priest of the party who is still standing can give a PV for another's reroll."""
    ally = campaign.characters.get(character)
    if ally is None or not ally.is_hero or ally.absent or ally.shelf:
        return None
    if not trait_of(campaign, ally, Archetype.PRIEST) or is_down(campaign, ally):
        return None
    label = Text("aqua-somnia.reroll.priest", name=ally.named)
    return Means(_option(f"reroll.{ally.id}", label, pv_cost(ally.id), "heart"), 1, payer=ally.id)


def _option(id: str, label: Text, cost: Cost, icon: str) -> Option:
    return Option(id, label, costs=(cost,), icon=icon)
