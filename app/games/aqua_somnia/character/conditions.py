"""What can be on a character for a while."""

from app.games.aqua_somnia.card_traits import HeldCard, held_by
from app.games.aqua_somnia.terms import CardKind
from app.rules.book.labels import Labelled
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character


class Condition(Labelled, prefix="aqua-somnia.condition"):
    BONUS_DIE = "bonus-die"
    """One for each stack, rolled with the next roll. With a duration, one for every roll."""
    LENT_DIE = "lent-die"
    """A monk's blue die, rolled with each combat roll of the fight."""
    DEFENCELESS = "defenceless"
    """No attack and no defence."""
    PARALYSED = "paralysed"
    """No defence, and no action but breaking free."""
    FROZEN = "frozen"
    """No move and no attack."""
    ENTRANCED = "entranced"
    """Under a mental attack, it makes none of its own."""
    POISONED = "poisoned"
    """Each turn it resists, or loses its actions."""
    TAUNTING = "taunting"
    BODYGUARD = "bodyguard"
    LINKED = "linked"
    """A monk's, who is then asked about each blow that lands on an ally."""
    BOUND = "bound"
    """A summoned creature that obeys."""
    ORDERED = "ordered"
    """It has an order to carry out, which is good for one action."""
    POSSESSED = "possessed"
    """An unwilling host, played by whoever plays the symbiote."""
    WARDED = "warded"
    """By a miracle, nothing hurts it."""
    EXALTED = "exalted"
    """By a miracle, its combat die is one rank higher."""
    SECOND_FORM = "second-form"
    OUT_OF_CONTROL = "out-of-control"
    HUNTING = "hunting"
    """Out of control, it goes for its `other` this round."""
    SHAKEN = "shaken"
    """In a frenzy or a second form, a stack for each wound that awaits a roll for control."""
    HOSTED = "hosted"
    """A symbiote's, whose `other` is its host."""
    FADING = "fading"
    """Unconscious, with `left` turns before the body goes to a sanctuary."""
    HELD = "held"
    """Unconscious, but something keeps the body from fading."""
    ETHEREAL = "ethereal"
    """The turn after fading, in which only a prayer can still reach it."""
    MENDING = "mending"
    """Under care, with `left` PV to come."""
    ASKING = "asking"
    """An Information card awaits the GM's answer."""
    IN_CONTACT = "in-contact"
    CARD_MADE = "card-made"
    FRENZY = "frenzy"
    BLOOD_FOR_BLOOD = "blood-for-blood"
    LEADING = "leading"
    """The lead fighter of its side against its `other`."""
    TARGETING = "targeting"
    """Its `other` is the one it may wound this turn."""
    RECOVERING = "recovering"
    """Bringing a heavy weapon back to the ready."""
    SLOWED = "slowed"
    CHEERING = "cheering"
    """It has handed its combat die, whose colour is `about`, to its `other`."""
    INSIGHT = "insight"
    """A blue die for each stack, to reroll with."""
    INTELLIGENCE = "intelligence"
    """An analysis from the sidelines, yet to be passed on."""
    HEROIC_SPENT = "heroic-spent"
    """A stack for each use in a fight tonight. `about` says if it worked in this one."""
    ULTIMATE_SPENT = "ultimate-spent"
    HEROIC_USED = "heroic-used"
    """Used tonight, in a fight or not."""


CANNOT_MOVE = Condition.PARALYSED, Condition.FROZEN
CANNOT_STRIKE = (Condition.DEFENCELESS, Condition.ENTRANCED, *CANNOT_MOVE)
"""Whoever has one of these strikes no blow."""
CANNOT_DEFEND = (
    Condition.DEFENCELESS,
    Condition.PARALYSED,
    Condition.FRENZY,
    Condition.BLOOD_FOR_BLOOD,
)
"""Whoever has one of these rolls no defence."""


def unfelt_states(campaign: Campaign, one: Character) -> list[HeldCard]:
    """The states of pain, fear, poison or mind control that a frenzy makes nothing of."""
    held = held_by(campaign, one.id) if has(campaign, one.id, Condition.FRENZY) else ()
    worn = (each for each in held if each.card.place is Place.EQUIPPED)
    return [each for each in worn if each.design.kind == CardKind.STATE and each.traits.harm]
