"""The wording of what is asked after the dice."""

from collections import Counter

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.values.attempt import Feat
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.skill_roll import D12, SkillRoll
from app.world.text import Percent, Text, Words
from app.world.waiting.question import Cost, Option, Prompt, Share

DESTINY = Text("ruines.group.destiny")
FEATS = Text("ruines.group.feats")
GEAR = Text("ruines.unit.gear")


def after_roll(contest: Contest, side: SkillRoll, options: tuple[Option, ...]) -> Prompt:
    outcome, margin = contest.outcome_of(side), abs(contest.margin_of(side))
    if any(option.id.startswith("feat.") for option in options):
        rule = side.attempt.feats[0].rule
        return Prompt(side.id, Text("ruines.decide.feat", n=margin), options, rule)
    asked = Text(f"ruines.decide.{outcome}", n=margin)
    return Prompt(side.id, asked, options, "ruines.destiny", minor=outcome is not Outcome.LOSE)


def bonus(after: Contest, points: int, new_outcome: Outcome | None = None) -> Option:
    label = Text(f"ruines.boost.{new_outcome or 'more'}", n=points)
    return _of_destiny(f"boost.{points}", label, narration.consequence(after))


def reroll(faces: Counter[Outcome]) -> Option:
    key = "ruines.odds.three" if faces[Outcome.TIE] else "ruines.odds.two"
    odds = Text(key, **{outcome: Percent(faces[outcome] / D12.size) for outcome in Outcome})
    return _of_destiny("reroll", Text("ruines.reroll"), odds)


def any_feat(feats: list[Feat]) -> Option:
    names = Text("plain", text=tuple(each.name for each in reversed(feats)))
    return _of_destiny("buy", Text("ruines.buy-feat"), names)


def feat(after: Contest, side: SkillRoll, taken: Feat) -> Option:
    detail = narration.feat_hint(taken) or narration.consequence(after)
    toll = after.damage_to(side.id)
    return Option(f"feat.{taken.id}", taken.name, detail, taken.costs, "star", FEATS, toll=toll)


def surpass(after: Contest, costs: tuple[Cost, ...], vaillance: int, left: int) -> Option:
    key = "ruines.surpass-hint" if left else "ruines.surpass-exhausts"
    detail = Text(key, what=narration.consequence(after), before=vaillance, after=left)
    return Option("surpass", Text("ruines.surpass"), detail, costs, "up")


def sacrifice(after: Contest, shares: tuple[Share, ...], price: int) -> Option:
    label, detail = Text("ruines.sacrifice"), narration.consequence(after)
    return Option(
        "sacrifice", label, detail, icon="broken", shares=shares, at_least=price, at_most=price
    )


def means(name: Words, points: int) -> Text:
    return Text("ruines.share", what=name, n=points)


def accept(contest: Contest, side: SkillRoll) -> Option:
    toll, outcome = contest.vaillance_lost(side), contest.outcome_of(side)
    if contest.damage_to(side.id):
        what, icon = "wound", "heart"
    elif outcome is Outcome.WIN and contest.wounds():
        what, icon = "strike", "cross"
    else:
        what, icon = outcome, "heart" if toll else "check"
    detail = narration.consequence(contest, working=True)
    return Option("accept", Text(f"ruines.accept.{what}"), detail, icon=icon, toll=toll)


def _of_destiny(id: str, label: Text, detail: Text) -> Option:
    return Option(id, label, detail, icon="star", group=DESTINY)
