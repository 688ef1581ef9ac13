"""A character's chips: what needs attention, then its effects."""

from collections.abc import Iterator

from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.profile import Profile
from app.games.donjon.effects import Condition
from app.games.donjon.encumbrance.first_cards import awaits_cards
from app.games.donjon.encumbrance.limit import cards_over_limit
from app.games.donjon.health.coma import is_bleeding
from app.games.donjon.health.death import death_threshold
from app.games.donjon.health.lasting_injury import INJURED
from app.games.donjon.sheet import HeroSheet, Step
from app.rules.status import Chip, Tone
from app.world.effect import Effect
from app.world.text import Text

CONDITION_CHIPS: dict[str, tuple[str, Tone, str]] = {
    Condition.STUNNED: ("star", Tone.BAD, "donjon.movement"),
    Condition.HELD: ("rope", Tone.BAD, "donjon.movement"),
    Condition.BANDAGED: ("heart", Tone.GOOD, "donjon.hit-points"),
}


def chips_of(one: Profile) -> tuple[Chip, ...]:
    return *_reminders(one), *map(_effect_chip, one.campaign.effects_on(one.id))


def _reminders(one: Profile) -> Iterator[Chip]:
    if isinstance(one.sheet, HeroSheet) and one.sheet.step is not Step.DONE:
        yield Chip(Text("donjon.chip.unfinished"), "quill", Tone.BRASS, "donjon.creation")
    elif awaits_cards(one):
        yield Chip(Text("donjon.chip.no-cards"), "cards", Tone.BRASS, "donjon.encumbrance")
    if is_bleeding(one):
        label = Text("donjon.chip.bleeding", n=death_threshold(one))
        yield Chip(label, "drop", Tone.BAD, "donjon.hit-points")
    if excess := cards_over_limit(one):
        label = Text("donjon.chip.overloaded", n=excess)
        yield Chip(label, "cards", Tone.BAD, "donjon.encumbrance")
    if any(why_forbidden(one, held) for held in one.cards if held.equipped):
        yield Chip(Text("donjon.chip.barred"), "lock", Tone.BAD, "donjon.classes")
    if one.sheet.mount > 1:
        yield Chip(Text(f"donjon.mount.{one.sheet.mount}"), "boot", rule="donjon.movement")
    if leader := one.campaign.characters.get(one.character.master):
        yield Chip(Text("donjon.chip.follows", name=leader.named), "user")


def _effect_chip(effect: Effect) -> Chip:
    if look := CONDITION_CHIPS.get(effect.condition):
        return Chip(Condition(effect.condition).label, *look, effect.id)
    name = effect.name or Text("effect.unnamed")
    if effect.condition == INJURED:
        return Chip(name, "broken", Tone.BAD, "donjon.injury", effect.id)
    helps = all(modifier.amount > 0 for modifier in effect.modifiers)
    return Chip(name, "star", Tone.GOOD if helps else Tone.BAD, effect=effect.id)
