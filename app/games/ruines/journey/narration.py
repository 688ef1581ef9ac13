"""The journal's lines for a journey."""

from app.games.ruines import labels
from app.games.ruines.journey.state import Journey
from app.games.ruines.journey.terrains import Route, Site
from app.games.ruines.rolls.narration import addition
from app.games.ruines.rolls.values.skill_roll import D12
from app.rules.narration import note, title
from app.rules.play import Landed
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Term, Text, Words


# Stages.
def sets_out(journey: Journey) -> Line:
    return note(
        "ruines.journey.set-out",
        "ruines.provisions",
        "map",
        name=journey.title,
        n=len(journey.stages),
    )


def provisions(food: int, from_granaries: bool) -> Line:
    key = "ruines.journey.granaries" if from_granaries else "ruines.journey.provisions"
    return note(key, "ruines.provisions", "chest", n=food)


def passes_food(name: Name, friend: Name, food: int) -> Line:
    return note(
        "ruines.journey.passed", "ruines.provisions", "swap", name=name, friend=friend, n=food
    )


def stage_begins(journey: Journey, terrain: Words) -> Line:
    told = Text("ruines.journey.stage", n=journey.stage + 1, of=len(journey.stages), name=terrain)
    return Line(told, Style.HEADING)


def set_aside() -> Line:
    return note("ruines.journey.set-aside", "", "map")


def resumed() -> Line:
    return note("ruines.journey.resumed", "", "map")


def arrives(journey: Words) -> Line:
    return note("ruines.journey.arrived", "", "flag", name=journey)


def abandoned(journey: Words) -> Line:
    return note("ruines.journey.abandoned", "", "flag", name=journey)


def unpacked() -> Line:
    return note("ruines.journey.unpacked", "", "map")


# Adversity.
def adversity_begins(name: Name) -> Line:
    return title("ruines.title.danger", "ruines.adversity", "eye", name=name)


def danger_rolled(name: Name, die: Landed[int], bonus: int) -> Line:
    terms = (Term(labels.ADVERSITY, bonus),)
    roll = Roll(
        (Shown(D12.name, die.face, die.typed),), terms, die.face + bonus, name, hostile=True
    )
    return Line(addition(name, die, terms), Style.ROLL, roll=roll)


def danger_is(danger: int) -> Line:
    return Line(Text("ruines.journey.danger", n=danger), Style.VERDICT, rule="ruines.adversity")


def danger_faced() -> Line:
    return note("ruines.journey.faced", "ruines.adversity", "cross")


def danger_forced() -> Line:
    return note("ruines.journey.forced", "ruines.adversity", "cross")


def goes_round(food: int, fatigue: int) -> Line:
    return note(
        "ruines.journey.went-round", "ruines.adversity", "dodge", food=food, fatigue=fatigue
    )


def presses_on() -> Line:
    return note("ruines.journey.pressed-on", "ruines.adversity", "arrow")


# Progress.
def orientation_begins(name: Name) -> Line:
    return title("ruines.title.orient", "ruines.progress", "map", name=name)


def points_to_spend(points: int) -> Line:
    return note("ruines.journey.points", "ruines.progress", "map", n=points)


def takes_route(route: Route) -> Line:
    tolls = {"food": route.toll, "fatigue": route.toll}
    return note("ruines.journey.took", "ruines.progress", "arrow", route=route.label, **tolls)


def spared_by_gear(name: Name, fatigue: int) -> Line:
    return note("ruines.journey.spared", "ruines.progress", "rope", name=name, n=fatigue)


# Foraging.
def forage_begins(site: Site, name: Name) -> Line:
    return title(f"ruines.title.forage.{site}", "ruines.forage", "user", name=name)


def finds_nothing() -> Line:
    return note("ruines.journey.empty-handed", "ruines.forage", "close")


def finds(name: Name, what: Text, amount: int) -> Line:
    return note("ruines.journey.found", "ruines.forage", "chest", name=name, what=what, n=amount)


def hunted(food: int, shares: dict[Name, int]) -> Line:
    parts = tuple(Text("ruines.journey.share", name=name, n=n) for name, n in shares.items())
    return note("ruines.journey.hunted", "ruines.forage", "bow", n=food, shares=parts)


def are_tired(names: tuple[Name, ...], fatigue: int) -> Line:
    return note("ruines.journey.tired", "ruines.forage", "moon", names=names, n=fatigue)


# Rest and hunger.
def camps(food: int) -> Line:
    return note("ruines.journey.camped", "ruines.bivouac", "moon", n=food)


def no_rest() -> Line:
    return note("ruines.journey.no-rest", "ruines.rest", "moon")


def lacks_food(name: Name, food: int) -> Line:
    return note("ruines.journey.lacks", "ruines.hunger", "drop", name=name, n=food)


def are_hungry(names: tuple[Name, ...]) -> Line:
    return note("ruines.journey.hungry", "ruines.hunger", "drop", names=names)


def hunger_begins(name: Name) -> Line:
    return title("ruines.title.hunger", "ruines.hunger", "drop", name=name)
