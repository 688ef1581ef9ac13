"""The book's short lists: archetypes, kinds of card, qualities, types of weapon."""

from app.rules.book.labels import Labelled
from app.world.text import Text


class LabelledOrNone(Labelled, prefix="aqua-somnia"):
    """A list with an empty member, which the message `<prefix>.none` words."""

    @property
    def label(self) -> Text:
        return Text(f"{self._prefix}.{self.value or 'none'}")


class Archetype(LabelledOrNone, prefix="aqua-somnia.archetype"):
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


class Bond(LabelledOrNone, prefix="aqua-somnia.bond"):
    """What a character is to its master."""

    NONE = ""
    ORDINARY = "ordinary"
    MAGICAL = "magical"
    SUMMONED = "summoned"


class Knack(Labelled, prefix="aqua-somnia.knack"):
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


class Feat(LabelledOrNone, prefix="aqua-somnia.feat"):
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


class Harm(LabelledOrNone, prefix="aqua-somnia.harm"):
    """How a card hurts, where a berserker is proof against it."""

    NONE = ""
    PAIN = "pain"
    FEAR = "fear"
    POISON = "poison"
    MIND = "mind"


class CardKind(Labelled, prefix="aqua-somnia.kind"):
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


class Spell(LabelledOrNone, prefix="aqua-somnia.spell"):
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


class Trade(Labelled, prefix="aqua-somnia.trade"):
    """The recipes of a trade are learnt in order."""

    COOKING = "cooking"
    BREWING = "brewing"
    SMITHING = "smithing"
    SEWING = "sewing"
    HANDIWORK = "handiwork"


class Quality(Labelled, prefix="aqua-somnia.quality"):
    MEDIOCRE = "mediocre"
    COMMUN = "commun"
    INHABITUEL = "inhabituel"
    RARE = "rare"


class Slot(Labelled, prefix="aqua-somnia.slot"):
    MAJOR = "major"
    MINOR = "minor"
    WEAPON = "weapon"
    ARMOUR = "armour"
    SHIELD = "shield"
    FETISH = "fetish"


class Deck(Labelled, prefix="aqua-somnia.deck"):
    TREASURE = "treasure"
    EVENT = "event"
    STATE = "state"
    MIRACLE = "miracle"


class WeaponType(Labelled, prefix="aqua-somnia.arm"):
    MELEE = "melee"
    REACH = "reach"
    HEAVY = "heavy"
    RANGED = "ranged"
    SCATTER = "scatter"
    AREA = "area"

    @property
    def is_ranged(self) -> bool:
        return self in (WeaponType.RANGED, WeaponType.SCATTER, WeaponType.AREA)
