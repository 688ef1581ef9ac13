"""A character at a glance."""

from collections.abc import Iterable, Iterator

from app.games.aqua_somnia.character.actions import Turn, actions_left
from app.games.aqua_somnia.character.coins import TOKEN
from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.offers.chips import FIGHT_CONDITIONS
from app.games.aqua_somnia.rolls.throwing.bonus_dice import RollType
from app.games.aqua_somnia.sheet import tile_of
from app.rules.cards.money import balance
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.text import Text


def status_of(campaign: Campaign, one: Character, chips: Iterable[Chip]) -> Status:
    """An effect that none of the `chips` stands for gets a plain one."""
    tile, turn, down = tile_of(one), Turn.of(campaign, one.id), is_down(campaign, one)
    tokens = Stat(TOKEN.label, balance(campaign, one.id, TOKEN.id), "star")
    done = turn is not None and (down or not turn.actions)
    chips = tuple(chips)
    drawn = {chip.effect for chip in chips}
    others = (
        e
        for e in campaign.effects_on(one.id)
        if e.id not in drawn and e.condition not in FIGHT_CONDITIONS
    )
    state = "down" if down else "done" if done else "to-play"
    return Status(
        Gauge(Text("aqua-somnia.field.pv"), tile.pv, tile.pv_max),
        down=down,
        done=done,
        turn=Text(f"aqua-somnia.turn.{state}") if turn or down else None,
        budget=Text("aqua-somnia.budget", n=actions_left(campaign, one))
        if turn and not done
        else None,
        chips=(*_die(campaign, one), *chips, *map(_chip, others)),
        stats=(tokens,) if one.is_hero and not one.master else (),
    )


def _die(campaign: Campaign, one: Character) -> Iterator[Chip]:
    if not one.veiled:
        yield Chip(combat_die(campaign, one, weapon_of(campaign, one)).label, "die")


def _chip(effect: Effect) -> Chip:
    named = effect.name or Text("effect.unnamed")
    for modifier in effect.modifiers:
        rolls = RollType(modifier.target).label
        said = Text(
            "aqua-somnia.modifier", rolls=rolls, amount=f"{modifier.amount:+}".replace("-", "−")
        )
        named = Text("aqua-somnia.with", what=effect.name, die=said) if effect.name else said
    label = Condition(effect.condition).label if effect.condition else named
    stacked = Text("card.several", card=label, n=effect.stacks) if effect.stacks > 1 else label
    if effect.until is Until.ROLL:
        stacked = Text("aqua-somnia.for-rolls", what=stacked, n=effect.left)
    return Chip(stacked, "star", Tone.BRASS, effect=effect.id)


def field_label(path: tuple[str, ...]) -> Text:
    return Text(f"aqua-somnia.field.{path[0]}")
