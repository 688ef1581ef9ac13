"""A character at a glance, for the tracker, the map and the phone."""

from collections.abc import Iterator

from app.games.donjon import classes, dealing, encumbrance, health, injuries
from app.games.donjon.health import State, state_of
from app.games.donjon.profile import Profile, profile
from app.games.donjon.sheet import HeroSheet, Step
from app.games.donjon.turn import RULE as MOVEMENT
from app.games.donjon.turn import budget, is_able, is_playing, turn_of
from app.games.donjon.words import Condition
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

LOOKS: dict[str, tuple[str, Tone, str]] = {
    Condition.STUNNED: ("star", Tone.BAD, MOVEMENT),
    Condition.HELD: ("rope", Tone.BAD, MOVEMENT),
    Condition.BANDAGED: ("heart", Tone.GOOD, health.RULE),
}


def status(campaign: Campaign, character: Character) -> Status:
    one = profile(campaign, character)
    state = state_of(one)
    playing = Text("donjon.plays") if is_playing(one) else None
    return Status(
        Gauge(Text("donjon.field.hp"), one.sheet.hp, one.sheet.hp_max),
        down=state is not State.STANDING,
        done=not state.is_conscious or _has_played(one),
        turn=playing if state is State.STANDING else state.label,
        budget=_prospects(one),
        chips=(*_warnings(one), *map(_chip, campaign.effects_on(one.id))),
        stats=(
            Stat(Text("donjon.term.armour"), one.armour_class, "shield"),
            Stat(Text("donjon.squares"), one.movement, "boot"),
        ),
    )


def _prospects(one: Profile) -> Text | None:
    """What is left of its turn, or for a fallen hero, what would get it up."""
    if state_of(one) in (State.GROUNDED, State.COMA):
        return Text("donjon.budget.bleeding" if health.is_bleeding(one) else "donjon.budget.fallen")
    turn = turn_of(one.campaign, one.id)
    return budget(one, turn) if turn and is_playing(one) and is_able(one) else None


def _has_played(one: Profile) -> bool:
    fight = one.campaign.fight
    if fight is None or not {one.id, fight.turn} <= set(fight.order):
        return False
    return fight.order.index(one.id) < fight.order.index(fight.turn)


def _warnings(one: Profile) -> Iterator[Chip]:
    if isinstance(one.sheet, HeroSheet) and one.sheet.step is not Step.DONE:
        yield Chip(Text("donjon.chip.unfinished"), "quill", Tone.BRASS, "donjon.creation")
    elif dealing.awaits_cards(one):
        yield Chip(Text("donjon.chip.no-cards"), "cards", Tone.BRASS, encumbrance.RULE)
    if health.is_bleeding(one):
        yield Chip(Text("donjon.chip.bleeding", n=one.death), "drop", Tone.BAD, health.RULE)
    if over := encumbrance.excess(one):
        yield Chip(Text("donjon.chip.overloaded", n=over), "cards", Tone.BAD, encumbrance.RULE)
    if any(classes.objection(one, held) for held in one.cards if held.equipped):
        yield Chip(Text("donjon.chip.barred"), "lock", Tone.BAD, classes.RULE)
    if one.sheet.mount > 1:
        yield Chip(Text(f"donjon.mount.{one.sheet.mount}"), "boot", rule=MOVEMENT)
    if leader := one.campaign.characters.get(one.character.master):
        yield Chip(Text("donjon.chip.follows", name=leader.named), "user")


def _chip(effect: Effect) -> Chip:
    if effect.condition in LOOKS:
        return Chip(Condition(effect.condition).label, *LOOKS[effect.condition], effect.id)
    name = effect.name or Text("effect.unnamed")
    if effect.condition == injuries.INJURED:
        return Chip(name, "broken", Tone.BAD, injuries.RULE, effect.id)
    helps = all(modifier.amount > 0 for modifier in effect.modifiers)
    return Chip(name, "star", Tone.GOOD if helps else Tone.BAD, effect=effect.id)
