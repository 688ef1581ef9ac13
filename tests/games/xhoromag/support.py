"""What the tests of several chapters read off the table."""

from app.games.xhoromag.combat.assault import current_skill
from app.games.xhoromag.combat.fighters import fighter_of
from app.world.text import total

SWORD = {"skill": 5, "damage": 3}


def armed(reader):
    her = fighter_of(reader.campaign, reader.campaign.characters[reader.her])
    return total(current_skill(her)), her.damage, her.protection
