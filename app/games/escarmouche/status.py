"""A character at a glance."""

from collections.abc import Iterator

from app.games.escarmouche.effects import Condition
from app.games.escarmouche.gear import armour_of
from app.games.escarmouche.ground import in_metres
from app.games.escarmouche.health import plight
from app.games.escarmouche.magic import RULE as MAGIC
from app.games.escarmouche.magic import disturbance
from app.games.escarmouche.moves import RULE as MOVEMENT
from app.games.escarmouche.moves import metres_left
from app.games.escarmouche.outfit import awaits_gear
from app.games.escarmouche.rounds import Part, Phase, Technique, is_at, part_of
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.techniques import ICONS, backers
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text, total

LOOKS = {Condition.DISTRACTED: ("bell", MAGIC), Condition.ROOTED: ("rope", MOVEMENT)}


def status(campaign: Campaign, one: Character) -> Status:
    sheet, part = sheet_of(one), part_of(campaign, one.id)
    turn, done = _progress(campaign, one, part) if part else (None, False)
    return Status(
        health=Gauge(Text("escarmouche.field.hit_points"), sheet.hit_points, sheet.hit_points_max),
        down=sheet.is_down,
        done=done or sheet.is_down,
        turn=Text(f"escarmouche.plight.{plight(sheet)}") if sheet.is_down else turn,
        budget=_prospects(one) if sheet.is_down else _budget(campaign, one, part) if part else None,
        chips=tuple(_chips(campaign, one, part)),
        stats=tuple(_stats(campaign, one)),
    )


def _progress(campaign: Campaign, one: Character, part: Part) -> tuple[Text | None, bool]:
    """Where it stands in the round, and whether it is through with this phase."""
    if is_at(campaign, Phase.DECLARE):
        if part.technique or part.declined:
            return Text(f"escarmouche.turn.{'declared' if part.technique else 'declined'}"), True
        return None, sheet_of(one).is_vehicle
    if is_at(campaign, Phase.MOVE):
        left = metres_left(campaign, one)
        return in_metres(left), bool(part.walked) or not left
    if is_at(campaign, one.id):
        return Text("escarmouche.turn.now"), False
    if part.called:
        return Text("escarmouche.turn.played"), True
    return Text("escarmouche.turn.rolled", n=part.initiative) if part.initiative else None, False


def _prospects(fallen: Character) -> Text | None:
    """What would get it up."""
    state = plight(sheet_of(fallen))
    return None if state == "dead" else Text(f"escarmouche.budget.{state}")


def _budget(campaign: Campaign, one: Character, part: Part) -> Text:
    if is_at(campaign, Phase.DECLARE):
        if sheet_of(one).is_vehicle:
            return Text("escarmouche.budget.vehicle")
        decided = part.technique or part.declined
        return Text("escarmouche.budget.declared" if decided else "escarmouche.budget.declare")
    left = metres_left(campaign, one)
    key = "still" if not left else "move" if is_at(campaign, Phase.MOVE) else "later"
    return Text(f"escarmouche.budget.{key}", length=in_metres(left))


def _stats(campaign: Campaign, one: Character) -> Iterator[Stat]:
    sheet = sheet_of(one)
    yield Stat(Text("escarmouche.field.defence"), total(armour_of(campaign, one)), "shield")
    if sheet.magic_points_max:
        yield Stat(Text("escarmouche.magic"), sheet.magic_points, "wand")


def _chips(campaign: Campaign, one: Character, part: Part | None) -> Iterator[Chip]:
    sheet = sheet_of(one)
    if sheet.is_vehicle:
        key = "vehicle" if one.veiled else "category"
        label = Text(f"escarmouche.chip.{key}", n=sheet.category)
        yield Chip(label, "boat", rule="escarmouche.vehicles")
    if part and (technique := part.technique) and not sheet.is_down:
        alone = technique is Technique.BACK_TO_BACK and not backers(campaign, one)
        label = Text(f"escarmouche.chip.{'alone' if alone else technique}", n=part.cover)
        yield Chip(label, ICONS[technique], Tone.PLAIN if alone else Tone.BRASS, technique.rule)
    if sheet.magic_points_max and disturbance(campaign, one) in ("attacked", "pressed"):
        yield Chip(Text("escarmouche.chip.disturbed"), "wand", Tone.BAD, MAGIC)
    if awaits_gear(campaign, one):
        yield Chip(Text("escarmouche.chip.no-gear"), "pouch", Tone.BRASS)
    if sheet.agility_loss:
        label = Text("escarmouche.chip.laden", n=-sheet.agility_loss)
        yield Chip(label, "pouch", Tone.BAD, "escarmouche.load")
    yield from map(_chip, campaign.effects_on(one.id))


def _chip(effect: Effect) -> Chip:
    if effect.condition:
        icon, rule = LOOKS[condition := Condition(effect.condition)]
        return Chip(condition.label, icon, Tone.BAD, rule, effect.id)
    amount = effect.stacks * sum(modifier.amount for modifier in effect.modifiers)
    label = Text("escarmouche.chip.modifier", name=effect.name or Text("effect.unnamed"), n=amount)
    tone = Tone.GOOD if amount > 0 else Tone.BAD
    return Chip(label, "star", tone, MAGIC if effect.other else "", effect.id)
