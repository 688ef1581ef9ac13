"""The party runs from a fight, and the GM says what it leaves behind."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.ruines import thrown
from app.games.ruines.gear import Gear, held_by
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.telling import title
from app.games.ruines.turn import fighter, require_standing
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import end_fight
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.line import Line
from app.world.refusal import Conflict
from app.world.text import Name, Text
from app.world.waiting.question import Cost, Option, Prompt, Share


@dataclass(frozen=True, slots=True)
class Flight:
    caller: Name
    belongings: tuple[Share, ...]


def flee(play: Play, flight: Flight) -> None:
    play.say(title("ruines.title.flee", "ruines.flee", "flag", name=flight.caller))
    options = (
        Option("stay", Text("ruines.flee.stay"), icon="close"),
        Option(
            "flee",
            Text("ruines.flee.go"),
            Text("ruines.flee.hint"),
            icon="flag",
            shares=flight.belongings,
        ),
    )
    answer = play.ask("losses", Prompt("", Text("ruines.flee.ask"), options, "ruines.flee"))
    if answer.value == "stay":
        return play.say(Line(Text("ruines.flee.stayed"), icon="close"))
    lost = [share for share in flight.belongings if answer.shares.get(share.id)]
    for share in lost:
        told = Text("ruines.flee.lost", what=share.label, n=answer.shares[share.id])
        play.say(Line(told, rule="ruines.flee", icon="trash"))
    return play.at_end(_escape, [share.id for share in lost])


def _escape(draft: Draft, lost: list[str]) -> None:
    for id in lost:
        if card := draft.campaign.cards.get(id):
            discard(draft, card)
    for side in Side:
        thrown.gather(draft, side, recovered=side is Side.ADVERSARY)
    if draft.campaign.fight:
        end_fight(draft)


class Flee(Action[Flight]):
    type = "ruines.flee"
    inputs = Flight
    rule = staticmethod(flee)

    def run(self, draft: Draft) -> Flight:
        caller, campaign = fighter(draft, self.character), draft.campaign
        if not caller.is_hero:
            raise Conflict("ruines.heroes-only")
        require_standing(draft, caller)
        party = (one for one in campaign.fighters if one.is_hero)
        return Flight(caller.named, tuple(s for hero in party for s in _belongings(campaign, hero)))


def _belongings(campaign: Campaign, hero: Character) -> Iterator[Share]:
    for held in held_by(campaign, hero.id):
        if held.design.kind not in (Gear.TALENT, Gear.SPELL):
            yield Share(
                held.card.id, Text("ruines.flee.item", name=hero.named, what=held.design.name)
            )
    sheet = sheet_of(hero)
    if isinstance(sheet, HeroSheet):
        stocks: dict[tuple[str, ...], int] = {
            ("food",): sheet.food,
            **{("resources", key): n for key, n in sheet.resources},
        }
        for path, amount in stocks.items():
            if amount:
                unit = Text(f"ruines.field.{path[-1]}")
                cost = Cost("characters", hero.id, ("sheet", *path), 1, unit)
                label = Text("ruines.flee.item", name=hero.named, what=unit)
                yield Share(f"{hero.id}-{path[-1]}", label, amount, cost=cost)
