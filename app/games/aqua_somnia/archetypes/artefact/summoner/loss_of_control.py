"""A creature tests its summoner at each sign of weakness."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.archetypes.artefact.summoner import narration
from app.games.aqua_somnia.archetypes.artefact.summoner.creatures import (
    bind_creatures,
    ills_of,
    must_go_home,
    obeying,
    send_home,
    summoned_by,
)
from app.games.aqua_somnia.character.archetypes.presets import PRESETS
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import Trait
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.sheet import AdversaryTile, Tile, tile_of
from app.games.aqua_somnia.terms import Archetype, Bond
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, lift, set_condition
from app.rules.play import Play
from app.world import limits
from app.world.character import Character, Side
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.text import Name

CONTROL = Trait("weakness", PRESETS[Archetype.SUMMONER].weakness, Colour.VIOLET)


@dataclass(frozen=True, slots=True)
class Doubt:
    trial: Trial
    creatures: tuple[Name, ...]


def keep_control_of_creatures(play: Play, doubt: Doubt) -> None:
    """Page 12, "L'Invocateur", for its weakness "Perte de contrôle".

    On a failure, each disobeys, leaves or turns on its summoner.
    """
    # Ruling: one roll stands for all who doubt, and the GM says what each does.
    holds = attempt(play, doubt.trial)
    for creature in doubt.creatures:
        id = creature.character
        if holds:
            play.at_end(_reassure, id)
        else:
            revolt = play.ask(f"revolt.{id}", narration.ask_revolt(creature))
            play.at_end(_revolt, id, str(revolt.value))


def check_summoned_creatures(draft: Draft) -> None:
    """Sets off a check when a hero who summons has lost PV or suffered an ill effect."""
    if draft.campaign.pauses or draft.next:
        return
    doubters: dict[str, list[str]] = {}
    for one in [each for each in draft.campaign.cast if each.sheet["bond"] == Bond.SUMMONED]:
        if must_go_home(draft.campaign, one):
            send_home(draft, one.id)
        elif (
            one.is_hero and one.master and not has(draft.campaign, one.id, Condition.OUT_OF_CONTROL)
        ):
            if _sees_weakness(draft, one):
                doubters.setdefault(one.master, []).append(one.id)
            bind_creatures(draft, one.id)
    draft.then(
        *(SummonerControl(character=id, creatures=tuple(ids)) for id, ids in doubters.items())
    )


def _sees_weakness(draft: Draft, creature: Character) -> bool:
    campaign, master = draft.campaign, draft.character(creature.master)
    seen = condition_on(campaign, creature.id, Condition.BOUND)
    if seen is None:
        return False
    return tile_of(master).pv < seen.left or ills_of(campaign, master) > int(seen.about or 0)


def _reassure(draft: Draft, creature: str) -> None:
    """PV paid to reroll this very check do not call for another."""
    if has(draft.campaign, creature, Condition.BOUND):
        bind_creatures(draft, creature)


def _revolt(draft: Draft, creature: str, way: str) -> None:
    one = draft.character(creature)
    if way == "leaves":
        return send_home(draft, creature)
    lift(draft, creature, Condition.BOUND, Condition.ORDERED, Condition.OUT_OF_CONTROL)
    if way == "turns":
        tile = AdversaryTile.model_validate(tile_of(one).model_dump(include={*Tile.model_fields}))
        draft.put(one.but(side=Side.ADVERSARY, master="", lent_to=None, sheet=tile.to_json()))
    else:
        set_condition(draft, creature, Condition.OUT_OF_CONTROL)
    return draft.say(narration.revolts(one.named, way))


class SummonerControl(Action[Doubt]):
    """Rolls for a summoner's control of its creatures. It is sent by hand for a broken contract."""

    type = "aqua-somnia.hold-sway"
    inputs = Doubt
    rule = staticmethod(keep_control_of_creatures)

    creatures: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    """By default, all that obey."""

    def run(self, draft: Draft) -> Doubt:
        one = draft.character(self.character)
        summoned = summoned_by(draft.campaign, one)
        named = [each for each in summoned if each.id in self.creatures]
        doubters = named if self.creatures else obeying(draft.campaign, one)
        if not doubters or len(named) < len({*self.creatures}):
            raise Invalid("invalid.choice", field="creatures")
        names = tuple(each.named for each in doubters)
        told = narration.is_doubted(one.named, names)
        return Doubt(Trial(told, trait_dice(draft, one, CONTROL), "genial"), names)
