"""Death, and the destiny that buys a way back from it."""

from app.games.ruines.conditions import Condition
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import HeroSheet, sheet_of, write
from app.games.ruines.vaillance import sheet_cost
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.text import Text


def die(draft: Draft, id: str) -> None:
    draft.remove(*draft.campaign.effects_on(id))
    write(draft, id, vaillance=0, vaillance_temporary=0)
    set_condition(draft, id, Condition.DEAD)
    told = Text("ruines.dies", name=draft.character(id).named)
    draft.note(told, rule="ruines.dying", icon="skull")


def settle_dying(draft: Draft, id: str) -> None:
    """At the end of the day, a hero who is still dying pays in destiny, or dies."""
    hero, price = draft.character(id), numbers_of(draft.campaign).survival_cost
    sheet = sheet_of(hero)
    if isinstance(sheet, HeroSheet) and sheet.destiny >= price:
        draft.pay(sheet_cost(id, "destiny", price))
        write(draft, id, vaillance=1)
        told = Text("ruines.survives", name=hero.named, n=price)
        draft.note(told, rule="ruines.dying", icon="star")
    else:
        draft.note(Text("ruines.untreated", name=hero.named, n=price), rule="ruines.dying")
        die(draft, id)
