"""How many cards a hero can hold."""

from app.games.donjon.characters.profile import Profile
from app.games.donjon.dice import Thrown, dice, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.encumbrance import narration
from app.games.donjon.sheet import HeroSheet
from app.rules.card_rules import Load
from app.rules.play import Play
from app.world.text import Name, Term, total


def roll_first_limit(play: Play, hero: Name, constitution: Term) -> Thrown:
    """« Règle d'encombrement ». 2 + 1d4 + the Constitution bonus."""
    # Ruling: the bonus counts, though the list of the steps of creation omits it.
    limit = throw(play, "cards", dice(1, 4).plus(2), hero, constitution).at_least(0)
    play.say(narration.limit_rolled(limit))
    return limit


def roll_limit_increase(play: Play, hero: Name, constitution: Term) -> Thrown:
    """« Règle d'encombrement ». At each new level, 1d4 + the Constitution bonus."""
    # Ruling: a level never lowers the limit.
    increase = throw(play, "cards", dice(1, 4), hero, constitution).at_least(0)
    play.say(narration.limit_rolled(increase))
    return increase


def load_of(one: Profile) -> Load | None:
    """The cards that it holds, against its limit."""
    # Ruling: each copy of a card counts. Adversaries have no limit.
    if not isinstance(one.sheet, HeroSheet):
        return None
    limit = max(0, one.sheet.capacity + total(one.modifiers(ModifierTarget.CARDS)))
    cards = sum(held.card.quantity for held in one.cards)
    return Load(narration.LOAD, cards, limit, rule="donjon.encumbrance")


def cards_over_limit(one: Profile) -> int:
    load = load_of(one)
    return int(max(0, load.used - load.most)) if load else 0


def room_for_cards(one: Profile) -> int:
    load = load_of(one)
    return int(max(0, load.most - load.used)) if load else 0
