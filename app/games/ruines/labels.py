"""The wording that every chapter shares, starting with the numbers of a roll or a wound."""

from functools import reduce

from app.world.text import Text

AID = Text("ruines.term.aid")
ADVERSITY = Text("ruines.term.adversity")
BEST_GUIDE = Text("ruines.term.guide")
DESTINY = Text("ruines.term.destiny")
DISTANCE = Text("ruines.term.distance")
FATIGUE = Text("ruines.term.fatigue")
FLAW = Text("ruines.term.flaw")
GM = Text("ruines.term.gm")
HELPERS = Text("ruines.term.helpers")
HIGH_GROUND = Text("ruines.term.high-ground")
INTO_MELEE = Text("ruines.term.into-melee")
MARGIN = Text("ruines.term.margin")
PROTECTION = Text("ruines.term.protection")
SELF_CARE = Text("ruines.term.self-care")
WEAK_SPOT = Text("ruines.term.weak-spot")


def field_label(field: str) -> Text:
    return Text(f"ruines.field.{field}")


def weather_label(weather: str) -> Text:
    return Text(f"ruines.weather.{weather or 'clear'}")


def sentences(*texts: Text | None) -> Text | None:
    """Those that there are, one after the other."""
    said = [text for text in texts if text]
    return reduce(lambda a, b: Text("ruines.sentences", first=a, next=b), said) if said else None
