"""Getting a feat, by destiny or by giving up the damage, and choosing which."""

from collections.abc import Iterator
from dataclasses import replace

from app.games.ruines.chances.chance import SecondChance
from app.games.ruines.chances.destiny import DESTINY, of_destiny, spend
from app.games.ruines.contest import Contest, Outcome, Throw
from app.games.ruines.feats import Feat
from app.games.ruines.telling import consequence
from app.games.ruines.vaillance import sheet_cost
from app.world.line import Line
from app.world.text import Text
from app.world.waiting.question import Option

FEATS = Text("ruines.group.feats")


def useful_feats(contest: Contest, throw: Throw) -> list[Feat]:
    wounding = contest.outcome(throw) is Outcome.WIN and not throw.tactical
    wounded = contest.damage_to(throw.of.id) > 0

    def is_useful(feat: Feat) -> bool:
        if feat.needs_trade:
            return throw.tactical
        if feat.needs_success:
            return contest.outcome(throw) is Outcome.WIN
        if feat.condition or not feat.changes_damage:
            return True
        return bool((feat.damage and wounding) or (feat.protection and wounded))

    return [feat for feat in throw.of.feats if feat not in throw.feats and is_useful(feat)]


def take_feat(contest: Contest, throw: Throw, feat: Feat) -> SecondChance:
    after = contest.with_throw(throw, feats=(*throw.feats, feat))
    hint = feat.hint or (
        None if feat.changes_damage else Text(f"ruines.feat-hint.{feat.condition or 'improvise'}")
    )
    detail = hint or consequence(after)
    toll = after.damage_to(throw.of.id)
    option = Option(f"feat.{feat.id}", feat.name, detail, feat.costs, "star", FEATS, toll=toll)
    told = Text("ruines.feat-used", name=throw.of.name, feat=feat.name)
    line = Line(told, detail=hint, rule=feat.rule, icon="star")
    return SecondChance(option, after, line, final=contest.outcome(throw) is Outcome.WIN)


def bought_feats(contest: Contest, throw: Throw, feats: list[Feat]) -> Iterator[SecondChance]:
    """The feat that changes the damage most is one tap; the others are behind a second."""
    price = throw.of.numbers.feat_cost
    if price > throw.destiny:
        return
    after = spend(contest, throw, price, feats_bought=throw.feats_bought + 1)
    best = max(feats, key=lambda feat: feat.damage + feat.protection)
    if best.changes_damage:
        taken = take_feat(after, after.current(throw), best)
        costs = (sheet_cost(throw.of.id, "destiny", price), *best.costs)
        option = replace(taken.option, id=f"buy.{best.id}", costs=costs, group=DESTINY)
        told = Text("ruines.feat-bought", name=throw.of.name, n=price, feat=best.name)
        yield replace(taken, option=option, told=Line(told, rule="ruines.feats", icon="star"))
        feats = [feat for feat in feats if feat is not best]
    if feats:
        names = Text("plain", text=tuple(feat.name for feat in reversed(feats)))
        yield of_destiny("buy", Text("ruines.buy-feat"), names, throw, price, after)


def tactical(contest: Contest, throw: Throw) -> Iterator[SecondChance]:
    committed = throw.tactical or any(feat.damage for feat in throw.feats)
    if committed or not (throw.of.consulted and throw.of.strike):
        return
    after = contest.with_throw(throw, tactical=True)
    if len(useful_feats(after, after.current(throw))) > throw.feats_owed:
        label, hint = Text("ruines.tactical"), Text("ruines.tactical-hint")
        option = Option("tactical", label, hint, icon="swap")
        yield SecondChance(option, after)
