"""Bringing a lost margin to 0, with vaillance or with gear."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.chances.chance import SecondChance
from app.games.ruines.contest import Bar, Contest, Throw
from app.games.ruines.telling import consequence
from app.games.ruines.vaillance import exhaust_if_spent, sheet_cost
from app.rules.play import Play
from app.world.line import Line
from app.world.text import Text, Words
from app.world.waiting.question import Cost, Option, Share


def can_surpass(contest: Contest, throw: Throw) -> bool:
    if (contest.graded and not contest.passing_counts) or _resists_a_spell(contest, throw):
        return False
    if contest.costly:
        # Failing costs the same, unless it takes the last point: exhausted is better than dying.
        reserves = throw.of.reserves
        return contest.toll(throw) >= max(1, reserves.vaillance + reserves.temporary)
    return contest.shortfall(throw) > 0


def _resists_a_spell(contest: Contest, throw: Throw) -> bool:
    """As its first target, or as a later one. A spell takes at a margin of 0."""
    if isinstance(contest.rival, Bar):
        return contest.rival.must_exceed and not throw.of.strike
    return contest.actor_wins_ties and throw.of is not contest.actor.of


def surpass(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    reserves, price = throw.of.reserves, contest.shortfall(throw)
    if price > reserves.vaillance + reserves.temporary:
        return
    temporary = min(price, reserves.temporary)
    parts = {"vaillance_temporary": temporary, "vaillance": price - temporary}
    costs = tuple(sheet_cost(throw.of.id, field, part) for field, part in parts.items() if part)
    after, left = replace(contest, levelled=True), reserves.vaillance - parts["vaillance"]
    key = "ruines.surpass-hint" if left else "ruines.surpass-exhausts"
    detail = Text(key, what=consequence(after), before=reserves.vaillance, after=left)
    option = Option("surpass", Text("ruines.surpass"), detail, costs, "up")
    told = Text("ruines.surpassed", name=throw.of.name, n=price)
    yield SecondChance(option, after, Line(told, rule="ruines.surpass", icon="up"), final=True)


def sacrifice(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    """Gear and vaillance mix freely. By default the least valuable gear pays first."""
    reserves, price = throw.of.reserves, contest.shortfall(throw)
    shares, owing = [], price
    for id, name, points, cost in _purses(throw):
        if points:
            label = Text("ruines.share", what=name, n=points)
            shares.append(Share(id, label, min(points, price), min(points, owing), cost))
            owing -= min(points, owing)
    if reserves.gear and not owing:
        after = replace(contest, levelled=True)
        option = Option("sacrifice", Text("ruines.sacrifice"), consequence(after), icon="broken")
        option = replace(option, shares=tuple(shares), at_least=price, at_most=price)
        yield SecondChance(option, after, final=True)


def _purses(throw: Throw) -> Iterator[tuple[str, Words, int, Cost]]:
    """All that can pay: its id, its name, how many points it holds, and the cost of one."""
    reserves, unit = throw.of.reserves, Text("ruines.unit.gear")
    for piece in reserves.gear:
        wear = Cost("cards", piece.card, ("counters", "wear"), 1, unit, piece.full_points)
        yield piece.card, piece.name, piece.points, wear
    own = {"vaillance_temporary": reserves.temporary, "vaillance": reserves.vaillance}
    for field, points in own.items():
        cost = sheet_cost(throw.of.id, field, 1)
        yield field, cost.unit, points, cost


def tell_the_price(
    play: Play, key: str, throw: Throw, option: Option, paid: dict[str, int]
) -> None:
    name = throw.of.name
    for piece in throw.of.reserves.gear:
        if points := paid.get(piece.card):
            said = "ruines.sacrificed-broken" if points == piece.points else "ruines.sacrificed"
            told = Text(said, name=name, gear=piece.name, n=points, left=piece.points - points)
            play.say(Line(told, rule="ruines.sacrifice", icon="broken"))
    if own := paid.get("vaillance", 0) + paid.get("vaillance_temporary", 0):
        play.say(Line(Text("ruines.surpassed", name=name, n=own), rule="ruines.surpass", icon="up"))
    if paid.get("vaillance") or any(cost.path[-1] == "vaillance" for cost in option.costs):
        play.at_once(f"{key}.exhaustion", exhaust_if_spent, throw.of.id)
