"""What the panel shows of a fight: the enemies, and the chance of winning."""

from dataclasses import dataclass

from app.games.xhoromag.combat.assault import enemy_skill, offensive_advantage
from app.games.xhoromag.combat.fighters import enemies_of
from app.games.xhoromag.combat.melee import Melee
from app.games.xhoromag.combat.narration import ending
from app.games.xhoromag.combat.winning_chance import Chances, chances_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Percent, Text, total

FINEST = 0.001
"""The smallest chance that is given as a figure."""


@dataclass(frozen=True, slots=True)
class WordedChances:
    win: Text
    tie: Text | None
    """None when the fight can only be won or lost."""
    lose: Text


@dataclass(frozen=True, slots=True)
class FightView:
    melee: Melee
    advantage: int
    enemies: list[tuple[Character, int]]
    """Each with its Habileté, aid included."""
    ending: Text
    chances: WordedChances | None


def fight_view(campaign: Campaign, melee: Melee) -> FightView:
    enemies = enumerate(enemies_of(campaign))
    chances = None if melee.outcome else chances_of(melee)
    return FightView(
        melee=melee,
        advantage=offensive_advantage(melee),
        enemies=[(enemy, total(enemy_skill(melee, index))) for index, enemy in enemies],
        ending=ending(melee),
        chances=_all_worded(chances) if chances else None,
    )


def _all_worded(chances: Chances) -> WordedChances:
    win, tie, lose = chances.win, chances.tie, chances.lose
    return WordedChances(
        worded(win, tie + lose), worded(tie, win + lose) if tie else None, worded(lose, win + tie)
    )


def worded(chance: float, otherwise: float) -> Text:
    """Rounding must not promise a fight that can be lost, nor rule out one that can be won."""
    if chance and otherwise and min(chance, otherwise) < FINEST:
        key = "xhoromag.under" if chance < otherwise else "xhoromag.over"
        return Text(key, chance=Percent(FINEST if chance < otherwise else 1 - FINEST))
    return Text("plain", text=Percent(chance))
