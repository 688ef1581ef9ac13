"""Why a hero may not use a card, and the GM's permission to use it anyway."""

from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters import narration
from app.games.donjon.characters.bonuses import is_strong_enough
from app.games.donjon.characters.priest_memory import is_beyond_memory, memory, memory_left
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.sheet import MOST_ALLOWED, hero_sheet
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.text import Text


def why_forbidden(one: Profile, held: HeldCard) -> Text | None:
    """Its class, its Force, or a priest's memory."""
    if one.is_allowed(held):
        return None
    if not one.is_trained_for(held):
        return narration.WRONG_CLASS
    if not is_strong_enough(one, held):
        return narration.too_weak(held.traits.min_force)
    if is_beyond_memory(one, held):
        return narration.beyond_memory(memory(one), memory_left(one))
    return None


def require_usable(draft: Draft, one: Profile, held: HeldCard) -> None:
    if why := why_forbidden(one, held):
        draft.require(False, "donjon.barred", "donjon.classes", card=held.design.name, why=why)


class Allow(Command):
    """Allows a hero one copy of a card that the rules forbid it, or withdraws that."""

    type = "donjon.allow"

    character: Id
    card: Id
    allowed: bool = True
    """`false` withdraws the permission."""

    def run(self, draft: Draft) -> None:
        hero, before = look_up(draft, self.character), hero_sheet(draft, self.character).allowed
        held = hero.card(self.card)
        others = [each.card.id for each in hero.cards if each.card.id in before and each != held]
        allowed = others[-(MOST_ALLOWED - 1) :]
        if self.allowed:
            allowed.append(self.card)
        draft.write_sheet(hero.id, allowed=tuple(allowed))
        narration.tell_permission(draft, hero.name, held.card, self.allowed)
