"""A character at a glance, for the tracker, the map and the phone."""

from dataclasses import replace

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.conditions.summary import summary_of
from app.games.libre.formulas.profile import profile
from app.games.libre.turns.turn import actions_left
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.rules.turns import has_played
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

ICONS: dict[str, str] = {
    Reminder.STUNNED: "star",
    Reminder.PRONE: "down",
    Reminder.HELD: "rope",
    Reminder.POISONED: "flask",
    Reminder.BLINDED: "hidden",
    Reminder.FRIGHTENED: "mask",
    Reminder.BURNING: "flame",
    Reminder.ASLEEP: "moon",
}
MOST_STATS = 2
NO_GAUGE = Gauge("", 0, 0)


def status(campaign: Campaign, character: Character) -> Status:
    one, fight = profile(campaign, character), campaign.fight
    blueprint, down = one.blueprint, one.is_down
    health = blueprint.health_of(character)
    others = [one.gauge(field) for field in blueprint.gauges_of(character) if field is not health]
    plays = fight is not None and fight.turn == character.id
    playing = Text("libre.plays") if plays else None
    left = actions_left(campaign, character.id) if plays and blueprint.actions else None
    return Status(
        one.gauge(health) if health else NO_GAUGE,
        down=down,
        done=has_played(campaign, character.id) or (down and not plays),
        turn=Text("libre.down") if down else playing,
        budget=Text("libre.actions-left", n=left) if left is not None else None,
        chips=tuple(
            replace(_chip(blueprint, effect), summary=summary_of(blueprint, effect))
            for effect in campaign.effects_on(character.id)
        ),
        stats=tuple(map(_stat, others[:MOST_STATS])),
    )


def _stat(gauge: Gauge) -> Stat:
    return Stat(Text("plain", text=gauge.label), gauge.value, "drop")


def _chip(blueprint: Blueprint, effect: Effect) -> Chip:
    if own := blueprint.conditions_by_name.get(effect.condition):
        is_good = own.modifiers and all(amount > 0 for amount in own.modifiers.values())
        tone = Tone.GOOD if is_good else Tone.BAD
        return Chip(blueprint.words(own.label), own.icon, tone, effect=effect.id)
    if icon := ICONS.get(effect.condition):
        return Chip(Reminder(effect.condition).label, icon, Tone.BAD, effect=effect.id)
    tone = Tone.GOOD if all(each.amount > 0 for each in effect.modifiers) else Tone.BAD
    return Chip(
        effect.name or effect.condition or Text("effect.unnamed"), "star", tone, effect=effect.id
    )
