"""The book's short lists: archetypes, what a trait is good for, and what can befall someone."""

from enum import StrEnum

from app.rules.proposal import Choice
from app.world.text import Text


class Listed(StrEnum):
    """Its label is the message `aqua-somnia.<list>.<value>`."""

    @property
    def label(self) -> Text:
        return Text(f"aqua-somnia.{type(self).__name__.lower()}.{self.value or 'none'}")

    @classmethod
    def choices(cls) -> tuple[Choice, ...]:
        return tuple(Choice(each.value, each.label) for each in cls)


class Archetype(Listed):
    NONE = ""
    TANK = "tank"
    COLOSSE = "colosse"
    SYMBIOTE = "symbiote"
    PORTE_BONHEUR = "porte-bonheur"
    SURHOMME = "surhomme"
    BERSERKER = "berserker"
    CHANGE_FORME = "change-forme"
    EXPERT = "expert"
    ASSASSIN = "assassin"
    COURTISANE = "courtisane"
    GEISHA = "geisha"
    DRESSEUR = "dresseur"
    ALCHIMISTE = "alchimiste"
    BRICOLEUR = "bricoleur"
    APOTHICAIRE = "apothicaire"
    SUMMONER = "summoner"
    PRIEST = "priest"
    MONK = "monk"


class Bond(Listed):
    """What a character is to its master."""

    NONE = ""
    ORDINARY = "ordinary"
    MAGICAL = "magical"
    SUMMONED = "summoned"


class Knack(Listed):
    """What the table knows that a trait is good for. For anything else, the GM says."""

    COMBAT = "combat"
    MELEE = "melee"
    MISSILES = "missiles"
    FIREARMS = "firearms"
    DODGE = "dodge"
    FLEE = "flee"
    FEINT = "feint"
    ANALYSE = "analyse"
    SPEED = "speed"
    CARE = "care"
    CRAFT = "craft"
    ENDURE = "endure"
    """Getting up, breaking free, and resisting poison or a mental attack."""
    AMBIDEXTROUS = "ambidextrous"


class Feat(Listed):
    """What a heroic ability does, and so what its die counts."""

    NONE = ""
    HINDRANCE = "hindrance"
    PARALYSIS = "paralysis"
    ICE = "ice"
    MENTAL = "mental"
    POISON = "poison"
    BOON = "boon"
    AREA = "area"
    FLURRY = "flurry"


class Harm(Listed):
    """How a card hurts, where a berserker is proof against it."""

    NONE = ""
    PAIN = "pain"
    FEAR = "fear"
    POISON = "poison"
    MIND = "mind"


class Kind(Listed):
    KIT = "kit"
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    FETISH = "fetish"
    SPELL = "spell"
    OBJECT = "object"
    WHISTLE = "whistle"
    INGREDIENT = "ingredient"
    COOKING = "cooking"
    CREATURE = "creature"
    TREASURE = "treasure"
    RECIPE = "recipe"
    PROTOTYPE = "prototype"
    EVENT = "event"
    STATE = "state"
    MIRACLE = "miracle"


class Spell(Listed):
    """What the table does when a spell card is used. For any other, the card's text says."""

    NONE = ""
    INFORMATION = "information"
    CONTACT = "contact"
    VOYANCE = "voyance"
    SOIN = "soin"
    BREVET = "brevet"
    BLANK = "blank"
    SANCTUARY = "sanctuary"
    CONSECRATED = "consecrated"


class Trade(Listed):
    """The recipes of a trade are learnt in order."""

    COOKING = "cooking"
    BREWING = "brewing"
    SMITHING = "smithing"
    SEWING = "sewing"
    HANDIWORK = "handiwork"


class Quality(Listed):
    MEDIOCRE = "mediocre"
    COMMUN = "commun"
    INHABITUEL = "inhabituel"
    RARE = "rare"


class Slot(Listed):
    MAJOR = "major"
    MINOR = "minor"
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    FETISH = "fetish"


class Deck(Listed):
    TREASURE = "treasure"
    EVENT = "event"
    STATE = "state"
    MIRACLE = "miracle"


class Arm(Listed):
    MELEE = "melee"
    REACH = "reach"
    HEAVY = "heavy"
    RANGED = "ranged"
    SCATTER = "scatter"
    AREA = "area"

    @property
    def is_ranged(self) -> bool:
        return self in (Arm.RANGED, Arm.SCATTER, Arm.AREA)


class Condition(Listed):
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


HELD_FAST = Condition.PARALYSED, Condition.FROZEN
HARMLESS = (Condition.DEFENCELESS, Condition.ENTRANCED, *HELD_FAST)
"""Whoever has one of these strikes no blow."""
