"""What the sheet's templates draw."""

from app.games.ruines.conditions import Condition, has
from app.games.ruines.feats import BOOK_FEATS, feat_name
from app.games.ruines.gear import held_by, protection_of
from app.games.ruines.magic.layout import SPELL_FORM
from app.games.ruines.sheet import Reach, Stance, sheet_of
from app.games.ruines.skills import FAMILIES, NEED_SIGHT, Characteristic, Skill
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def sheet_layout(campaign: Campaign, character: Character) -> dict[str, object]:
    return {
        "sheet": sheet_of(character),
        "held": held_by(campaign, character.id),
        "protection": protection_of(campaign, character),
        "characteristics": tuple(Characteristic),
        "families": FAMILIES,
        "stances": [Choice(stance.value, Text(f"ruines.stance.{stance}")) for stance in Stance],
        "reaches": [Choice(reach.value, Text(f"ruines.reach.{reach}")) for reach in Reach],
        "feats": [Choice(feat, feat_name(feat)) for feat in BOOK_FEATS],
        "spell_form": SPELL_FORM,
        "blinded": has(campaign, character.id, Condition.BLINDED),
        "sightless_skills": [Choice(s.value, s.label) for s in Skill if s not in NEED_SIGHT],
    }
