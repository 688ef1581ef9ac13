"""A summoned creature acts only when ordered, and tests its summoner at each sign of weakness."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.abilities import Ability, has, trait_as
from app.games.aqua_somnia.archetypes.creatures import (
    SUMMONER,
    bind,
    ills_of,
    is_spent,
    obeying,
    send_home,
    summoned_by,
)
from app.games.aqua_somnia.archetypes.presets import PRESETS
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.tile import AdversaryTile, Tile, tile_of
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.words import Archetype, Bond, Condition
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.play import Play
from app.world import limits
from app.world.character import Character, Side
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

CONTROL = Ability("weakness", PRESETS[Archetype.SUMMONER].weakness, Colour.VIOLET)
REVOLTS = {"turns": "flame", "leaves": "fog", "disobeys": "close"}
"""With their icons, from the worst to the mildest."""


@dataclass(frozen=True, slots=True)
class Bidding:
    trial: Trial
    creature: str
    dismiss: bool


def order(play: Play, it: Bidding) -> None:
    if not attempt(play, it.trial):
        play.at_end(_doubt, it.trial.hand.id, it.creature)
    else:
        play.at_end(send_home if it.dismiss else _obey, it.creature)


class Order(Action[Bidding]):
    """It takes no action of the summoner's. It also brings back one that has disobeyed."""

    type = "aqua-somnia.order"
    inputs = Bidding
    rule = staticmethod(order)

    target: Id
    dismiss: bool = False

    def run(self, draft: Draft) -> Bidding:
        one, creature = draft.character(self.character), draft.character(self.target)
        if creature not in summoned_by(draft.campaign, one):
            raise Invalid("invalid.choice", field="target")
        if any(creature.id in pause.cast for pause in draft.campaign.pauses.values()):
            raise Conflict("deciding", name=creature.named)
        if has(draft.campaign, creature.id, Condition.ORDERED) and not self.dismiss:
            raise Conflict("aqua-somnia.has-order", name=creature.named)
        trait = trait_as(draft, one, Archetype.SUMMONER, SUMMONER)
        require_standing(draft, one)
        key = "aqua-somnia.title.dismiss" if self.dismiss else "aqua-somnia.title.order"
        told = title(key, SUMMONER, "bolt", name=one.named, target=creature.named)
        trial = Trial(told, trait_hand(draft, one, trait), "passable")
        return Bidding(trial, creature.id, self.dismiss)


@dataclass(frozen=True, slots=True)
class Doubt:
    trial: Trial
    creatures: tuple[Name, ...]


def hold_sway(play: Play, it: Doubt) -> None:
    """One roll for all who doubt. The GM says what each does with a failure."""
    holds = attempt(play, it.trial)
    for creature in it.creatures:
        id = creature.character
        if holds:
            play.at_end(_reassure, id)
            continue
        options = (
            Option(way, Text(f"aqua-somnia.revolt.{way}", name=creature), icon=icon)
            for way, icon in REVOLTS.items()
        )
        prompt = Prompt("", Text("aqua-somnia.revolt.ask", name=creature), (*options,), SUMMONER)
        play.at_end(_revolt, id, str(play.ask(f"revolt.{id}", prompt).value))


class HoldSway(Action[Doubt]):
    """By default for all that obey. It is sent by hand for a broken contract."""

    type = "aqua-somnia.hold-sway"
    inputs = Doubt
    rule = staticmethod(hold_sway)

    creatures: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()

    def run(self, draft: Draft) -> Doubt:
        one = draft.character(self.character)
        summoned = summoned_by(draft.campaign, one)
        named = [each for each in summoned if each.id in self.creatures]
        doubters = named if self.creatures else obeying(draft.campaign, one)
        if not doubters or len(named) < len({*self.creatures}):
            raise Invalid("invalid.choice", field="creatures")
        names = tuple(each.named for each in doubters)
        told = title("aqua-somnia.title.hold-sway", SUMMONER, "flame", name=one.named, names=names)
        return Doubt(Trial(told, trait_hand(draft, one, CONTROL), "genial"), names)


def notice_creatures(draft: Draft) -> None:
    """However a summoner lost PV or came by an ill. An adversary's creatures never doubt."""
    if draft.campaign.pauses or draft.next:
        return
    doubters: dict[str, list[str]] = {}
    for one in [each for each in draft.campaign.cast if each.sheet["bond"] == Bond.SUMMONED]:
        if is_spent(draft.campaign, one):
            send_home(draft, one.id)
        elif (
            one.is_hero and one.master and not has(draft.campaign, one.id, Condition.OUT_OF_CONTROL)
        ):
            if _sees_weakness(draft, one):
                doubters.setdefault(one.master, []).append(one.id)
            bind(draft, one.id)
    draft.then(*(HoldSway(character=id, creatures=tuple(ids)) for id, ids in doubters.items()))


def _sees_weakness(draft: Draft, creature: Character) -> bool:
    campaign, master = draft.campaign, draft.character(creature.master)
    seen = condition_on(campaign, creature.id, Condition.BOUND)
    if seen is None:
        return False
    return tile_of(master).pv < seen.left or ills_of(campaign, master) > int(seen.about or 0)


def _obey(draft: Draft, creature: str) -> None:
    lift(draft, creature, Condition.OUT_OF_CONTROL)
    set_condition(draft, creature, Condition.ORDERED, until=Until.ROUND)


def _doubt(draft: Draft, summoner: str, creature: str) -> None:
    draft.then(HoldSway(character=summoner, creatures=(creature,)))


def _reassure(draft: Draft, creature: str) -> None:
    """PV paid to reroll this very check do not call for another."""
    if has(draft.campaign, creature, Condition.BOUND):
        bind(draft, creature)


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
    told = Text(f"aqua-somnia.revolt.{way}", name=one.named)
    return draft.note(told, rule=SUMMONER, icon=REVOLTS[way])
