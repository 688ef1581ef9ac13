"""Whether a stored campaign can be played with the version of its game that is installed."""

import logging
from datetime import UTC, datetime

from app.games import INSTALLED
from app.plugins.loading import load_game
from app.referee.upgrades import check_sheets, upgrade_entry
from app.world.campaign import Campaign
from app.world.journal.entry import Entry
from app.world.refusal import Unplayable

log = logging.getLogger("tablee")


def pending_upgrade(campaign: Campaign) -> Entry | None:
    """The entry that it needs before anyone plays, if any. Raises `Unplayable`."""
    game = load_game(campaign.setup.game)
    try:
        entry = upgrade_entry(game, campaign, datetime.now(UTC))
        if game.id in INSTALLED and not INSTALLED[game.id].is_built_in:
            check_sheets(game, campaign)  # It may have reshaped them, and have no upgrade.
    except Unplayable as refusal:
        if cause := refusal.__cause__:
            told = "tablee: the game %s cannot read the sheets of campaign %s."
            log.error(told, game.id, campaign.id, exc_info=cause)
        raise
    return entry
