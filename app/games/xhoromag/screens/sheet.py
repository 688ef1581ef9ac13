"""What `sheet.html` draws."""

from dataclasses import dataclass

from app.games.xhoromag.combat.assault import current_skill
from app.games.xhoromag.combat.fighters import fighter_of
from app.games.xhoromag.equipment.volume import Container, bags_of, pockets_of
from app.games.xhoromag.sheet import EnemySheet, HeroSheet, SpecialSkill, sheet_of
from app.games.xhoromag.special_skills.choice import SPECIALTIES
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


@dataclass(frozen=True, slots=True)
class SheetView:
    sheet: HeroSheet | EnemySheet
    skill: Text
    """The sum that makes its Habileté in a fight."""
    containers: tuple[Container, ...]
    special_skills: tuple[Choice, ...] = choices(SpecialSkill)
    specialties: tuple[Choice, ...] = choices(SPECIALTIES)


def sheet_view(campaign: Campaign, one: Character) -> SheetView:
    skill = current_skill(fighter_of(campaign, one))
    return SheetView(
        sheet_of(one),
        Text("xhoromag.combat-skill", n=total(skill), sum=skill),
        (pockets_of(campaign, one), *bags_of(campaign, one)),
    )
