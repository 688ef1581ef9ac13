"""Manoeuvre tactique."""

from collections.abc import Iterator

from app.games.ruines.combat import questions
from app.games.ruines.rolls.spending.choosing_feats import useful_feats
from app.games.ruines.rolls.spending.decision import Decision
from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll


def tactical_manoeuvre(rolls: Contest, winner: SkillRoll) -> Iterator[Decision]:
    """Page 30. The winner may deal no damage, and take a feat instead."""
    # Ruling: it is open to any attack that hits, a shot or a free attack included.
    if winner.attempt.strike is None or not winner.attempt.consulted:
        return
    if winner.gave_up_damage or any(feat.damage for feat in winner.feats):
        return
    after = rolls.changed(winner, gave_up_damage=True)
    has_a_feat_to_gain = len(useful_feats(after, after.current(winner))) > winner.feats_owed
    if has_a_feat_to_gain:
        yield Decision(questions.tactical_option(), after)
