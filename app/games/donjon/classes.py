"""What stands against a card in a hero's hands, and the GM's leave to use it anyway."""

from app.games.donjon.gear import Held, Kind
from app.games.donjon.profile import Profile, look_up
from app.games.donjon.sheet import HeroSheet, write
from app.games.donjon.words import Calling, Characteristic
from app.rules.cards.moving import tell
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "donjon.classes"


def objection(one: Profile, held: Held) -> Text | None:
    if one.is_allowed(held):
        return None
    if not one.is_trained_for(held):
        return Text("donjon.barred.class")
    if one.score(Characteristic.FORCE) < held.traits.min_force:
        return Text("donjon.barred.force", n=held.traits.min_force)
    if held.card.id in _beyond_memory(one):
        is_spent = memory(one) and not memory_left(one)
        return Text("donjon.barred.spent" if is_spent else "donjon.barred.memory", n=memory(one))
    return None


def memory(priest: Profile) -> int:
    """How many single-use spells a day, other than those that heal."""
    return max(0, priest.bonus(Characteristic.SAGESSE).amount)


def memory_left(priest: Profile) -> int:
    cast = priest.sheet.spells_cast if isinstance(priest.sheet, HeroSheet) else 0
    return max(0, memory(priest) - cast)


def relies_on_memory(one: Profile) -> bool:
    return Calling.PRIEST in one.levels and Calling.MAGE not in one.levels


def spend_memory(draft: Draft, one: Profile, held: Held) -> None:
    if _takes_memory(one, held) and memory_left(one):
        write(draft, one.id, spells_cast=hero_sheet(draft, one.id).spells_cast + 1)


def refresh_memories(draft: Draft) -> None:
    for hero in draft.campaign.cast:
        if hero.is_hero and hero_sheet(draft, hero.id).spells_cast:
            write(draft, hero.id, spells_cast=0)


def _takes_memory(one: Profile, held: Held) -> bool:
    learnt = held.design.kind == Kind.SPELL and relies_on_memory(one) and one.is_trained_for(held)
    return learnt and not (held.traits.healing or one.is_allowed(held))


def _beyond_memory(one: Profile) -> set[str]:
    """The oldest cards are the ones remembered. A stack can be cast if any of its copies is."""
    room, beyond = memory_left(one), set()
    for held in (held for held in one.cards if _takes_memory(one, held)):
        if room <= 0:
            beyond.add(held.card.id)
        room -= held.card.quantity
    return beyond


def card_of(one: Profile, card: str) -> Held:
    for held in one.cards:
        if held.card.id == card:
            return held
    raise Conflict("card-gone")


def require_usable(draft: Draft, one: Profile, held: Held) -> None:
    if why := objection(one, held):
        draft.require(False, "donjon.barred", RULE, card=held.design.name, why=why)


def hero_sheet(draft: Draft, character: str) -> HeroSheet:
    sheet = look_up(draft, character).sheet
    if not isinstance(sheet, HeroSheet):
        raise Invalid("donjon.heroes-only", field="character")
    return sheet


class Allow(Command):
    """For this hero and this copy of the card."""

    type = "donjon.allow"

    character: Id
    card: Id
    allowed: bool = True

    def run(self, draft: Draft) -> None:
        one, before = look_up(draft, self.character), hero_sheet(draft, self.character).allowed
        held = card_of(one, self.card)
        others = [each.card.id for each in one.cards if each.card.id in before and each != held]
        write(draft, one.id, allowed=(*others[-199:], *[self.card] * self.allowed))
        key = "donjon.allowed" if self.allowed else "donjon.disallowed"
        tell(draft, key, held.card, rule=RULE, name=one.name)
