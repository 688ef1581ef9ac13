"""Ruade: one more attack die, and no defence die."""

from app.games.escarmouche.combat.techniques.declaring import declare, require_may_declare
from app.games.escarmouche.combat.turn import Technique, technique_of
from app.games.escarmouche.combat.weapons_and_armour import Weapon, weapons_of
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character

RULE = Technique.CHARGE.rule
CHARGE_DICE = 1


def charge(draft: Draft, fighter: Character) -> None:
    """Chapter 1, "ruade": its condition."""
    # Ruling: fangs and claws are contact weapons, and bare hands are not.
    has_contact_weapon = any(weapon.is_contact for weapon in weapons_of(draft.campaign, fighter))
    draft.require(has_contact_weapon, "escarmouche.no-contact-weapon", RULE)
    declare(draft, fighter.named, Technique.CHARGE)


def charge_dice(campaign: Campaign, attacker: Character, weapon: Weapon) -> int:
    """Chapter 1, "ruade": the attack die that it gains."""
    if weapon.is_contact and technique_of(campaign, attacker) is Technique.CHARGE:
        return CHARGE_DICE
    return 0


def gives_up_defence_dice(campaign: Campaign, defender: Character) -> bool:
    """Chapter 1, "ruade": against every attack of the round."""
    # Ruling: the defence keeps its bonuses.
    return technique_of(campaign, defender) is Technique.CHARGE


class Charge(Deed):
    """Declares a charge, while the fight's `turn` is `declare`. It takes a contact weapon."""

    type = "escarmouche.charge"

    def run(self, draft: Draft) -> None:
        fighter = draft.character(self.character)
        require_may_declare(draft, fighter, RULE)
        charge(draft, fighter)
