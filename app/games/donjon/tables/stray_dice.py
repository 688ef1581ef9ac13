"""A physical die that lands cocked, or falls off the table, brings a bonus or a penalty."""

from app.games.donjon.dice import Thrown
from app.games.donjon.tables import narration
from app.games.donjon.tables.columns import AMOUNT, NAME, table
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.text import Name, Term

STRAY_DICE = table("stray-dice", "donjon.optional-tables", (NAME, AMOUNT))


def stray_die(
    play: Play, key: str, thrown: Thrown, roller: Name, mishaps: tuple[Term, ...]
) -> tuple[Term, ...]:
    """« Les dés cassés ou tombés de la table ». The roller says which mishap it was, if any."""
    if not (mishaps and thrown.is_physical):
        return ()
    by_option = {str(place): mishap for place, mishap in enumerate(mishaps)}
    answer = play.ask(f"{key}.stray", narration.which_mishap(roller, by_option))
    mishap = by_option.get(str(answer.value))
    return (mishap,) if mishap else ()


def possible_mishaps(campaign: Campaign) -> tuple[Term, ...]:
    """There are none until the GM writes some."""
    rows = STRAY_DICE.rows(campaign).values() if campaign.setup.physical_dice else ()
    return tuple(Term(row.words("name"), row.number("amount")) for row in rows)
