"""The small labels under a character's name."""

from collections.abc import Iterator

from app.games.escarmouche.basics.starting_gear import awaits_gear
from app.games.escarmouche.combat.narration import ICONS
from app.games.escarmouche.combat.techniques.back_to_back import partners_of
from app.games.escarmouche.combat.turn import Technique, Turn
from app.games.escarmouche.effects import Condition
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.magic.concentration import Disturbance, disturbance
from app.games.escarmouche.sheet import sheet_of
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

MAGIC = "escarmouche.magic"
CONDITION_ICONS_AND_RULES = {
    Condition.DISTRACTED: ("bell", MAGIC),
    Condition.ROOTED: ("rope", "escarmouche.movement"),
}


def chips_of(campaign: Campaign, one: Character, state: Turn | None) -> Iterator[Chip]:
    sheet = sheet_of(one)
    if sheet.is_vehicle:
        key = "escarmouche.chip.vehicle" if one.veiled else "escarmouche.chip.category"
        yield Chip(Text(key, n=sheet.category), "boat", rule="escarmouche.vehicles")
    if state and state.technique and not is_down(one):
        yield _technique_chip(campaign, one, state.technique, state.cover)
    # Being distracted has the chip of its condition.
    if sheet.magic_points_max and disturbance(campaign, one) not in (None, Disturbance.DISTRACTED):
        yield Chip(Text("escarmouche.chip.disturbed"), "wand", Tone.BAD, MAGIC)
    if awaits_gear(campaign, one):
        yield Chip(Text("escarmouche.chip.no-gear"), "pouch", Tone.BRASS)
    if sheet.agility_loss:
        label = Text("escarmouche.chip.laden", n=-sheet.agility_loss)
        yield Chip(label, "pouch", Tone.BAD, "escarmouche.load")
    yield from map(_effect_chip, campaign.effects_on(one.id))


def _technique_chip(campaign: Campaign, one: Character, technique: Technique, cover: int) -> Chip:
    if technique is Technique.BACK_TO_BACK and not partners_of(campaign, one):
        label, tone = Text("escarmouche.chip.alone", n=cover), Tone.PLAIN
    else:
        label, tone = Text(f"escarmouche.chip.{technique}", n=cover), Tone.BRASS
    return Chip(label, ICONS[technique], tone, technique.rule)


def _effect_chip(effect: Effect) -> Chip:
    if effect.condition:
        condition = Condition(effect.condition)
        icon, rule = CONDITION_ICONS_AND_RULES[condition]
        return Chip(condition.label, icon, Tone.BAD, rule, effect.id)
    amount = effect.stacks * sum(modifier.amount for modifier in effect.modifiers)
    label = Text("escarmouche.chip.modifier", name=effect.name or Text("effect.unnamed"), n=amount)
    tone = Tone.GOOD if amount > 0 else Tone.BAD
    return Chip(label, "star", tone, MAGIC if effect.other else "", effect.id)
