"""The journal's lines for wounds and conditions."""

from dataclasses import replace

from app.games.ruines.character.condition import Condition
from app.rules.narration import note
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name, Text, figures


def wounded(name: Name, before: int, after: int, absorbed: int) -> Line:
    key = "ruines.wounded-absorbed" if absorbed else "ruines.wounded"
    told = Text(key, name=name, before=before, after=after, n=absorbed)
    told = figures(told, [name], Text("ruines.is-hurt", name=name))
    return Line(told, rule="ruines.damage", icon="heart")


def falls(one: Character) -> Line:
    return note(f"ruines.falls.{one.side}", "ruines.dying", "skull", name=one.named)


def healed(name: Name, before: int, after: int) -> Line:
    told = Text("ruines.healed", name=name, before=before, after=after)
    return Line(figures(told, [name], Text("ruines.recovers", name=name)), icon="heart")


def past_healing(name: Name) -> Line:
    return note("ruines.past-healing", "ruines.dying", name=name)


def bleeds(name: Name, loss: int) -> Line:
    return note(
        "ruines.suffers",
        "ruines.bleeding",
        "drop",
        name=name,
        cause=Condition.BLEEDING.label,
        n=loss,
    )


def burns(name: Name, loss: int) -> Line:
    return note(
        "ruines.suffers",
        "ruines.burning",
        "flame",
        name=name,
        cause=Condition.BURNING.label,
        n=loss,
    )


def extinguishes(name: Name) -> Line:
    return note("ruines.extinguishes", "ruines.burning", "flame", name=name)


def breaks_free(name: Name) -> Line:
    return note("ruines.breaks-free", "ruines.grappled", "grip", name=name)


def exhausted(name: Name, fatigue: int) -> Line:
    return note("ruines.exhausted", "ruines.exhausted", "moon", name=name, n=fatigue)


def survives(name: Name, price: int) -> Line:
    return note("ruines.survives", "ruines.destiny", "star", name=name, n=price)


def survives_the_night(name: Name, price: int) -> Line:
    return replace(survives(name, price), rule="ruines.dying")


def untreated(name: Name, price: int) -> Line:
    return note("ruines.untreated", "ruines.dying", name=name, n=price)


def dies(name: Name) -> Line:
    return note("ruines.dies", "ruines.dying", "skull", name=name)
