"""Each characteristic gives a bonus, which these rules add:

Force          `combat/damage.py`
Intelligence   `actions/spell.py`, to its damage
Sagesse        `actions/spell.py`, to resist one, and `priest_memory.py`
Dextérité      `combat/armour_class.py` and `combat/taco.py`
Constitution   `encumbrance/limit.py`, `health/hit_points.py` and `health/death.py`
Charisme       `followers.py`
Vitesse        `turns/movement.py`
"""

from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.profile import Profile
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.bonuses import BONUSES
from app.rules.tables import Row
from app.world.campaign import Campaign
from app.world.text import Term


def bonus(one: Profile, characteristic: Characteristic) -> Term:
    """« Les caractéristiques ». From the table in `tables/bonuses.py`."""
    row = bonus_row(one.campaign, one.score(characteristic))
    return Term(characteristic.label, row.number("amount"))


def is_strong_enough(one: Profile, weapon: HeldCard) -> bool:
    """« FORCE ». It decides which weapons are allowed."""
    return one.score(Characteristic.FORCE) >= weapon.traits.min_force


def bonus_row(campaign: Campaign, score: int) -> Row:
    return campaign.remembered((bonus_row, score), lambda: BONUSES.row_for(campaign, score))
