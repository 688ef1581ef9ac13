"""A character at a glance, for the tracker, the map and the phone."""

from app.games.libre.blueprint import FieldKind
from app.games.libre.effects import Condition
from app.games.libre.formulas.profile import profile
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.rules.turns import has_played
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

ICONS: dict[str, str] = {
    Condition.STUNNED: "star",
    Condition.PRONE: "down",
    Condition.HELD: "rope",
    Condition.POISONED: "flask",
    Condition.BLINDED: "hidden",
    Condition.FRIGHTENED: "mask",
    Condition.BURNING: "flame",
    Condition.ASLEEP: "moon",
}
MOST_STATS = 2
NO_GAUGE = Gauge("", 0, 0)


def status(campaign: Campaign, character: Character) -> Status:
    one, fight = profile(campaign, character), campaign.fight
    gauges = [one.gauge(field) for field in one.blueprint.of_kind(FieldKind.GAUGE)]
    health, *others = gauges or [NO_GAUGE]
    down = bool(gauges) and health.value <= 0
    plays = fight is not None and fight.turn == character.id
    playing = Text("libre.plays") if plays else None
    return Status(
        health,
        down=down,
        done=has_played(campaign, character.id) or (down and not plays),
        turn=Text("libre.down") if down else playing,
        chips=tuple(map(_chip, campaign.effects_on(character.id))),
        stats=tuple(map(_stat, others[:MOST_STATS])),
    )


def _stat(gauge: Gauge) -> Stat:
    return Stat(Text("plain", text=gauge.label), gauge.value, "drop")


def _chip(effect: Effect) -> Chip:
    if icon := ICONS.get(effect.condition):
        return Chip(Condition(effect.condition).label, icon, Tone.BAD, effect=effect.id)
    tone = Tone.GOOD if all(each.amount > 0 for each in effect.modifiers) else Tone.BAD
    return Chip(effect.name or Text("effect.unnamed"), "star", tone, effect=effect.id)
