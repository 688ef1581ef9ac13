"""Choosing a feat that a roll has won. The lists are in `combat/feats/` and `magic/feats.py`."""

from app.games.ruines.rolls import narration
from app.games.ruines.rolls.spending import questions
from app.games.ruines.rolls.spending.decision import Decision
from app.games.ruines.rolls.values.attempt import Feat
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.skill_roll import SkillRoll


def take_feat(contest: Contest, side: SkillRoll, feat: Feat) -> Decision:
    """Page 28."""
    after = contest.changed(side, feats=(*side.feats, feat))
    has_won = contest.outcome_of(side) is Outcome.WIN
    return Decision(
        questions.feat(after, side, feat),
        after,
        narration.feat_used(side.name, feat),
        final=has_won,
    )


def useful_feats(contest: Contest, side: SkillRoll) -> list[Feat]:
    """Those that would change something."""
    has_won = contest.outcome_of(side) is Outcome.WIN
    deals_damage = has_won and not side.gave_up_damage
    takes_damage = contest.damage_to(side.id) > 0

    def is_useful(feat: Feat) -> bool:
        if feat.needs_trade:
            return side.gave_up_damage
        if feat.needs_success:
            return has_won
        if feat.condition or not feat.changes_damage:
            return True
        return bool((feat.damage and deals_damage) or (feat.protection and takes_damage))

    # Ruling: each feat can be taken once on a roll.
    return [feat for feat in side.attempt.feats if feat not in side.feats and is_useful(feat)]
