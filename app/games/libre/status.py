"""A character at a glance, for the tracker, the map and the phone."""

from app.games.libre.blueprint import Kind
from app.games.libre.values import profile
from app.rules.proposal import Choice
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

ICONS = {
    "stunned": "star",
    "prone": "down",
    "held": "rope",
    "poisoned": "flask",
    "blinded": "hidden",
    "frightened": "mask",
    "burning": "flame",
    "asleep": "moon",
}
CONDITIONS = tuple(Choice(id, Text(f"libre.condition.{id}")) for id in ICONS)
"""Reminders for the table. They change no number."""
MOST_STATS = 2


def status(campaign: Campaign, character: Character) -> Status:
    one, fight = profile(campaign, character), campaign.fight
    health, *others = [one.gauge(f) for f in one.blueprint.of_kind(Kind.GAUGE)] or [Gauge("", 0, 0)]
    down, plays = bool(health.label) and health.value <= 0, fight and fight.turn == character.id
    return Status(
        health,
        down=down,
        done=_has_played(campaign, character) or (down and not plays),
        turn=Text("libre.down") if down else Text("libre.plays") if plays else None,
        chips=tuple(map(_chip, campaign.effects_on(character.id))),
        stats=tuple(
            Stat(Text("plain", text=g.label), g.value, "drop") for g in others[:MOST_STATS]
        ),
    )


def _has_played(campaign: Campaign, character: Character) -> bool:
    fight = campaign.fight
    if fight is None or not {character.id, fight.turn} <= set(fight.order):
        return False
    return fight.order.index(character.id) < fight.order.index(fight.turn)


def _chip(effect: Effect) -> Chip:
    if icon := ICONS.get(effect.condition):
        return Chip(Text(f"libre.condition.{effect.condition}"), icon, Tone.BAD, effect=effect.id)
    tone = Tone.GOOD if all(each.amount > 0 for each in effect.modifiers) else Tone.BAD
    return Chip(effect.name or Text("effect.unnamed"), "star", tone, effect=effect.id)
