"""Fuite."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.ruines import labels
from app.games.ruines.character.gear import Gear, held_by
from app.games.ruines.combat import narration, questions
from app.games.ruines.combat.shooting.ammunition import pick_up_thrown_weapons
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.turn import fighter, require_standing
from app.rules.cards.moving import discard
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import end_fight
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.refusal import Conflict
from app.world.text import Name
from app.world.waiting.question import Cost, Share


@dataclass(frozen=True, slots=True)
class Flight:
    caller: Name
    belongings: tuple[Share, ...]


def flee(play: Play, flight: Flight) -> None:
    """Page 24. The GM says what the party leaves behind."""
    play.say(narration.flight_begins(flight.caller))
    answer = play.ask("losses", questions.what_is_left_behind(flight.belongings))
    if answer.value == "stay":  # Ruling: the GM can refuse.
        play.say(narration.party_stays())
        return
    lost = [share for share in flight.belongings if answer.shares.get(share.id)]
    for share in lost:
        play.say(narration.left_behind(share.label, answer.shares[share.id]))
    play.at_end(_escape, [share.id for share in lost])


def _escape(draft: Draft, lost: list[str]) -> None:
    for id in lost:
        if card := draft.campaign.cards.get(id):
            discard(draft, card)
    pick_up_thrown_weapons(draft, winners=[Side.ADVERSARY])
    if draft.campaign.fight:
        end_fight(draft)


def _belongings(campaign: Campaign, hero: Character) -> Iterator[Share]:
    for held in held_by(campaign, hero.id):
        if held.design.kind not in (Gear.TALENT, Gear.SPELL):
            yield Share(held.card.id, questions.belonging(hero.named, held.design.name))
    sheet = sheet_of(hero)
    if not isinstance(sheet, HeroSheet):
        return
    stocks: dict[tuple[str, ...], int] = {
        ("food",): sheet.food,
        **{("resources", key): n for key, n in sheet.resources},
    }
    for path, amount in stocks.items():
        if amount:
            unit = labels.field_label(path[-1])
            cost = Cost("characters", hero.id, ("sheet", *path), 1, unit)
            label = questions.belonging(hero.named, unit)
            yield Share(f"{hero.id}-{path[-1]}", label, amount, cost=cost)


class Flee(Action[Flight]):
    """A hero calls for the party to run. The GM is asked what it loses, and the fight ends."""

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
