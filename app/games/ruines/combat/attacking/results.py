"""What follows from an attack, besides its wounds."""

from app.games.ruines.combat.attack import AttackRolls
from app.games.ruines.combat.feats.feats import apply_feat
from app.games.ruines.combat.manoeuvres.stand_up import give_up_reserve, stand_up_on_winning
from app.games.ruines.combat.manoeuvres.use_item import poison_with_blade
from app.games.ruines.conditions.penalties.grappled import break_free
from app.rules.play import Play


def break_free_and_stand_up(play: Play, rolls: AttackRolls) -> None:
    """Pages 23 and 37. Both take a won assault."""
    # Ruling: a free attack that hits counts as one, and so does a winning dodge.
    winner = rolls.winning_roll
    if winner is None:
        return
    play.at_end(break_free, winner.name, rolls.opponent_of(winner))
    play.at_end(stand_up_on_winning, winner.name)
    for side in rolls.sides:
        if side is not winner:
            play.at_end(give_up_reserve, side.name)


def apply_venom_and_feats(play: Play, rolls: AttackRolls) -> None:
    """Pages 22 and 28. The loser's feats count too."""
    winner = rolls.winning_roll
    if winner and rolls.damage_to(rolls.opponent_of(winner)):
        play.at_end(poison_with_blade, winner.id, rolls.opponent_of(winner))
    for side in rolls.sides:
        for feat in side.feats:
            play.at_end(apply_feat, feat, by=side.id, on=rolls.opponent_of(side))
