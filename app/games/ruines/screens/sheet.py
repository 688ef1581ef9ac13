"""What the sheet's templates draw."""

from dataclasses import dataclass

from app.games.ruines.character.condition import Condition
from app.games.ruines.character.gear import Held, held_by, protection_of
from app.games.ruines.combat.feats.feats import BOOK_FEATS
from app.games.ruines.combat.narration import feat_name
from app.games.ruines.conditions.penalties.blinded import NEED_SIGHT
from app.games.ruines.sheet import Reach, Sheet, Stance, sheet_of
from app.games.ruines.skills import FAMILIES, SKILL_CHOICES, Characteristic
from app.rules.book.labels import choices
from app.rules.effects import has
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character


@dataclass(frozen=True, slots=True)
class SheetView:
    sheet: Sheet
    held: list[Held]
    protection: int
    blinded: bool

    characteristics = tuple(Characteristic)
    families = FAMILIES
    stances = choices(Stance)
    reaches = choices(Reach)
    feats = tuple(Choice(feat, feat_name(feat)) for feat in BOOK_FEATS)
    sightless_skills = tuple(each for each in SKILL_CHOICES if each.value not in NEED_SIGHT)


def sheet_view(campaign: Campaign, character: Character) -> SheetView:
    return SheetView(
        sheet=sheet_of(character),
        held=held_by(campaign, character.id),
        protection=protection_of(campaign, character),
        blinded=has(campaign, character.id, Condition.BLINDED),
    )
