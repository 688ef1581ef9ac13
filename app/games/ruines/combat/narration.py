"""The journal's lines for a fight. Those of the dice themselves are in `rolls/narration.py`."""

from dataclasses import replace

from app.games.ruines.character.condition import Condition
from app.games.ruines.labels import sentences
from app.rules.narration import note, title
from app.world.character import Character
from app.world.line import GM, Line, Style
from app.world.text import Name, Text, Words


# Turns.
def turn_of(side: str) -> Text:
    return Text(f"ruines.turn-of.{side}")


def turn_hint(is_won: bool, about_to_fall: tuple[Name, ...]) -> Text | None:
    return sentences(
        Text("ruines.turn-hint.won" if is_won else "ruines.turn-hint"),
        Text("ruines.warning.falls", names=about_to_fall) if about_to_fall else None,
    )


# Attacks.
def assault_begins(name: Name, target: Name) -> Line:
    return title("ruines.title.assault", "ruines.assault", "cross", name=name, target=target)


def shot_begins(name: Name, target: Name) -> Line:
    return title("ruines.title.shot", "ruines.shot", "bow", name=name, target=target)


def parting_blow_begins(name: Name, target: Name) -> Line:
    return title("ruines.title.parting", "ruines.disengage", "cross", name=name, target=target)


def dodge_begins(name: Name) -> Line:
    return title("ruines.title.dodge", "ruines.dodge", "dodge", name=name)


def may_step_away(name: Name) -> Line:
    return note("ruines.may-step", "ruines.dodge", "dodge", name=name)


def defence_score(score: int) -> Text:
    return Text("ruines.defence-score", value=score)


def feat_name(id: str) -> Text:
    return Text(f"ruines.feat.{id}")


def poisoned_by_blade(name: Name) -> Line:
    return note("ruines.envenomed", "ruines.poisoned", "flask", name=name)


def target_has_fallen(attacker: Character, target: Name) -> Line:
    told = note("ruines.target-fallen", "ruines.turn", "cross", name=attacker.named, target=target)
    return _for_the_gm(told) if attacker.hidden else told


def thrown_weapons(one: Character, weapon: str, count: int, are_recovered: bool) -> Line:
    key = "ruines.thrown-back" if are_recovered else "ruines.thrown-lost"
    told = note(key, "ruines.shot", name=one.named, weapon=weapon, n=count)
    return told if one.is_hero else _for_the_gm(told)


def _for_the_gm(line: Line) -> Line:
    return replace(line, audience=(GM,))


# Manoeuvres.
def engages(name: Name, target: Name) -> Line:
    return note("ruines.engages", "ruines.engage", "cross", name=name, target=target)


def releases(name: Name, target: Name) -> Line:
    return note("ruines.releases", "ruines.double-or-nothing", "dodge", name=name, target=target)


def takes_cover(name: Name, cover: Condition) -> Line:
    return note(f"ruines.takes-{cover}", "ruines.cover", "shield", name=name)


def will_rise(name: Name) -> Line:
    return note("ruines.will-rise", "ruines.stand-up", "up", name=name)


def stands_up(name: Name) -> Line:
    return note("ruines.stands-up", "ruines.stand-up", "up", name=name)


def draws(name: Name, weapon: Words) -> Line:
    return note("ruines.draws", "ruines.swap-weapon", "swap", name=name, weapon=weapon)


def wears(name: Name, card: str) -> Line:
    return note("ruines.wears", "ruines.gear", "swap", name=name, card=card)


def stows(name: Name, card: str) -> Line:
    return note("ruines.stows", "ruines.gear", "swap", name=name, card=card)


# Moves.
def move_begins(name: Name, zone: str) -> Line:
    return title("ruines.title.move", "ruines.zones", "arrow", name=name, zone=zone)


def run_begins(name: Name) -> Line:
    return title("ruines.title.run", "ruines.zones", "arrow", name=name)


def enters(name: Name, zone: str) -> Line:
    return note("token.entered", "ruines.zones", "arrow", name=name, zone=zone)


def moved(name: Name) -> Line:
    return Line(Text("token.moved", name=name), Style.QUIET, rule="ruines.zones")


# Flight.
def flight_begins(caller: Name) -> Line:
    return title("ruines.title.flee", "ruines.flee", "flag", name=caller)


def party_stays() -> Line:
    return note("ruines.flee.stayed", "", "close")


def left_behind(what: Text, count: int) -> Line:
    return note("ruines.flee.lost", "ruines.flee", "trash", what=what, n=count)
