"""A character at a glance."""

from collections.abc import Iterator

from app.games.ruines.character.condition import STACKING, Condition, effects_between, is_down
from app.games.ruines.character.gear import protection_of
from app.games.ruines.combat.rounds.surprise import is_surprised
from app.games.ruines.combat.zones.engagement import in_melee_with
from app.games.ruines.combat.zones.terrain import HIGH_GROUND, terrain_under
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.journey.state import on_the_road
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.turn import Turn
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.text import Text

LOOKS = {
    Condition.PRONE: ("down", Tone.BAD, "prone"),
    Condition.STUNNED: ("bell", Tone.BAD, "stunned"),
    Condition.BLINDED: ("hidden", Tone.BAD, "blinded"),
    Condition.IMMOBILISED: ("rope", Tone.BAD, "immobilised"),
    Condition.BLEEDING: ("drop", Tone.BAD, "bleeding"),
    Condition.BURNING: ("flame", Tone.BAD, "burning"),
    Condition.POISONED: ("flask", Tone.BAD, "poisoned"),
    Condition.VENOM: ("flask", Tone.GOOD, "use-item"),
    Condition.ARM_LOCK: ("grip", Tone.BAD, "feats"),
    Condition.EXHAUSTED: ("moon", Tone.BAD, "exhausted"),
    Condition.DEAD: ("skull", Tone.BAD, "dying"),
    Condition.INTANGIBLE: ("shield", Tone.GOOD, "magic-feats"),
    Condition.COVER: ("tree", Tone.GOOD, "cover"),
    Condition.SHELTER: ("wall", Tone.GOOD, "cover"),
}
"""Each condition's icon, tone and rule."""


def status(campaign: Campaign, character: Character) -> Status:
    sheet, turn = sheet_of(character), Turn.of(campaign, character.id)
    down = is_down(campaign, character)
    fallen = "dead" if is_dead(campaign, character) else character.side
    vaillance = Text("ruines.field.vaillance")
    return Status(
        health=Gauge(vaillance, sheet.vaillance, sheet.vaillance_max, sheet.vaillance_temporary),
        down=down,
        done=down or (turn is not None and not turn.actions),
        turn=Text(f"ruines.down.{fallen}") if down else _progress(turn) if turn else None,
        budget=_budget(turn) if turn and not down else None,
        chips=tuple(_chips(campaign, character, turn)),
        stats=tuple(_stats(campaign, character)),
    )


def _stats(campaign: Campaign, character: Character) -> Iterator[Stat]:
    """A phone has room for three. On the road they are those that the party's choices spend."""
    sheet = sheet_of(character)
    if isinstance(sheet, HeroSheet):
        yield Stat(Text("ruines.field.destiny"), sheet.destiny, "star")
        if on_the_road(campaign):
            yield Stat(Text("ruines.field.food"), sheet.food, "chest")
            yield Stat(Text("ruines.field.fatigue"), sheet.fatigue, "moon")
            return
    yield Stat(Text("ruines.field.protection"), protection_of(campaign, character), "shield")
    if isinstance(sheet, HeroSheet) and sheet.power_max:
        yield Stat(Text("ruines.field.power"), sheet.power, "flame")


def _progress(turn: Turn) -> Text:
    return Text(
        f"ruines.turn.{'ready' if turn.actions else 'reacted' if turn.reacted else 'acted'}"
    )


def _budget(turn: Turn) -> Text:
    left = {"action": turn.actions, "manoeuvre": turn.manoeuvres, "step": turn.free_step}
    names = tuple(Text(f"ruines.budget.{name}") for name, count in left.items() if count)
    return Text("ruines.budget", what=names) if names else Text("ruines.budget.nothing")


def _chips(campaign: Campaign, character: Character, turn: Turn | None) -> Iterator[Chip]:
    id = character.id
    for stake in effects_between(campaign, id, Condition.STAKE):
        label = Text("ruines.chip.stake", n=stake.stacks)
        yield Chip(label, "cross", Tone.BRASS, "ruines.double-or-nothing", stake.id)
    for hold in effects_between(campaign, id, Condition.GRAPPLED):
        yield Chip(Condition.GRAPPLED.label, "grip", Tone.BAD, "ruines.grappled", hold.id)
    yield from (_chip(effect) for effect in campaign.effects_on(id) if not effect.other)
    if fatigue := sheet_of(character).fatigue:
        yield Chip(Text("ruines.chip.fatigue", n=fatigue), "moon", Tone.BAD, "ruines.fatigue")
    if turn and is_surprised(campaign, character):
        yield Chip(Text("ruines.chip.surprised"), "eye", Tone.BAD, "ruines.surprise")
    if turn and turn.defence is not None and not is_down(campaign, character):
        icon = "dodge" if turn.dodging else "shield"
        yield Chip(Text("ruines.chip.defence", n=turn.defence), icon, rule="ruines.defence-score")
    elif in_melee_with(campaign, id):
        yield Chip(Condition.ENGAGED.label, "cross", rule="ruines.engage")
    if terrain_under(campaign, id) == HIGH_GROUND:
        yield Chip(Text("ruines.chip.high-ground"), "peak", rule="ruines.shot-modifiers")


def _chip(effect: Effect) -> Chip:
    if not effect.condition:
        amount = effect.stacks * sum(modifier.amount for modifier in effect.modifiers)
        label = Text("ruines.chip.modifier", name=effect.name or Text("effect.unnamed"), n=amount)
        return Chip(label, "star", Tone.GOOD if amount > 0 else Tone.BAD, effect=effect.id)
    condition = Condition(effect.condition)
    icon, tone, rule = LOOKS[condition]
    counted = condition in STACKING and effect.stacks > 1
    label = (
        Text("ruines.scored", skill=condition.label, n=effect.stacks)
        if counted
        else condition.label
    )
    return Chip(label, icon, tone, f"ruines.{rule}", effect.id)
