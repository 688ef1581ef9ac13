"""Death, and the destiny that buys a way back from it."""

from functools import partial

from app.games.ruines.conditions import Condition, is_dying
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import HeroSheet, sheet_of, write
from app.games.ruines.vaillance import sheet_cost
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Name, Text
from app.world.waiting.question import Cost, Option, Prompt

RULE = "ruines.revive"


def die(draft: Draft, id: str) -> None:
    draft.remove(*draft.campaign.effects_on(id))
    write(draft, id, vaillance=0, vaillance_temporary=0)
    set_condition(draft, id, Condition.DEAD)
    told = Text("ruines.dies", name=draft.character(id).named)
    draft.note(told, rule="ruines.dying", icon="skull")


def bring_round(draft: Draft, id: str) -> None:
    if is_dying(draft.campaign, patient := draft.character(id)):
        write(draft, id, vaillance=1)
        draft.note(Text("ruines.comes-round", name=patient.named), rule=RULE, icon="heart")


def can_survive(campaign: Campaign, hero: Character) -> bool:
    return _destiny_of(hero.id, campaign) >= numbers_of(campaign).survival_cost


class Survive(Deed):
    """A dying hero spends destiny to come round with 1 vaillance."""

    type = "ruines.survive"

    def run(self, draft: Draft) -> None:
        hero, price = draft.character(self.character), numbers_of(draft.campaign).survival_cost
        if not (hero.is_hero and is_dying(draft.campaign, hero)):
            raise Conflict("ruines.not-dying", name=hero.named)
        if not can_survive(draft.campaign, hero):
            raise Conflict("ruines.cannot-survive", name=hero.named, n=price)
        _defy_death(draft, hero.named, price, "ruines.destiny")


def _defy_death(draft: Draft, hero: Name, price: int, rule: str) -> None:
    draft.pay(sheet_cost(hero.character, "destiny", price))
    write(draft, hero.character, vaillance=1)
    draft.note(Text("ruines.survives", name=hero, n=price), rule=rule, icon="star")


def settle_the_dying(draft: Draft) -> None:
    """At the end of the day, a hero who is still dying pays in destiny, or dies."""
    campaign, price = draft.campaign, numbers_of(draft.campaign).survival_cost
    for hero in (one for one in campaign.party if is_dying(campaign, one)):
        if can_survive(campaign, hero):
            _defy_death(draft, hero.named, price, "ruines.dying")
        else:
            draft.note(Text("ruines.untreated", name=hero.named, n=price), rule="ruines.dying")
            die(draft, hero.id)


def last_chance(play: Play, patient: Name, donors: tuple[Name, ...], price: int) -> None:
    """Asks each donor in turn for their own destiny, for as long as the price can be met."""
    # Read now and not before the roll, on which the medic may have spent some.
    purses = [
        play.look(f"destiny.{place}", partial(_destiny_of, donor.character)) or 0
        for place, donor in enumerate(donors)
    ]
    gifts: list[tuple[Name, Cost]] = []
    missing = price
    for place, (donor, purse) in enumerate(zip(donors, purses, strict=True)):
        most, least = min(purse, missing), max(1, missing - sum(purses[place + 1 :]))
        if least > most:
            continue
        # Companions only make up for what the patient lacks.
        amounts = range(most, (most if donor == patient else least) - 1, -1)
        last_hope = donor == patient or sum(purses[place + 1 :]) < missing
        answer = play.ask(f"gift.{place}", _plea(donor, patient, missing, amounts, last_hope))
        if answer.value != "refuse":
            given = int(str(answer.value).removeprefix("give."))
            gifts.append((donor, sheet_cost(donor.character, "destiny", given)))
            missing -= given
        elif donor == patient:
            break
    play.at_end(_seal_fate, patient, gifts, price, saved=bool(donors) and not missing)


def _plea(donor: Name, patient: Name, missing: int, amounts: range, last_hope: bool) -> Prompt:
    whose = "own" if donor == patient else "other"
    gifts = (
        Option(
            f"give.{points}",
            Text(f"ruines.plea.give-{whose}", n=points),
            Text("ruines.plea.short", n=missing - points)
            if points < missing
            else Text("ruines.comes-round", name=patient),
            (sheet_cost(donor.character, "destiny", points),),
            "star",
        )
        for points in amounts
    )
    death = Text("ruines.plea.death", name=patient) if last_hope else None
    refusal = Option("refuse", Text(f"ruines.plea.refuse-{whose}"), death, icon="skull")
    asked = Text("ruines.plea", name=patient, n=missing)
    return Prompt(donor.character, asked, (*gifts, refusal), RULE)


def _seal_fate(
    draft: Draft, patient: Name, gifts: list[tuple[Name, Cost]], price: int, saved: bool
) -> None:
    """Destiny that saves nobody goes back to those who offered it."""
    dying = is_dying(draft.campaign, draft.character(patient.character))
    if dying and saved:
        for donor, cost in gifts:
            draft.note(Text("ruines.gives-destiny", name=donor, n=cost.amount), icon="star")
        bring_round(draft, patient.character)
        return
    draft.refund(*(cost for _, cost in gifts))
    if dying:
        draft.note(Text("ruines.unsaved", name=patient, n=price), rule=RULE)
        die(draft, patient.character)


def _destiny_of(id: str, campaign: Campaign) -> int:
    sheet = sheet_of(campaign.characters[id]) if id in campaign.characters else None
    return sheet.destiny if isinstance(sheet, HeroSheet) else 0
