"""Which tables of our making have changed a number, so that none passes for the book's."""

from collections.abc import Iterator

from app.games.donjon.characters import narration
from app.games.donjon.characters.bonuses import bonus_row
from app.games.donjon.characters.profile import Profile
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.bonuses import BONUSES
from app.games.donjon.tables.classes import GIFTS
from app.rules.draft import Draft
from app.world.text import Text, Words


def our_tables(one: Profile, *used: Characteristic | ModifierTarget) -> Iterator[Words]:
    """Their titles, until the GM has rewritten the rows in question."""
    if one.character.veiled:
        return
    for each in used:
        if isinstance(each, Characteristic):
            row = bonus_row(one.campaign, one.score(each))
            if row.number("amount") and BONUSES.is_ours(one.campaign, row):
                yield BONUSES.title
        yield from (GIFTS.title for gift in one.gifts if gift.ours and gift.target == each)


def credit_to(*tables: Words) -> Text | None:
    """The words that tell the players that these are ours, if there are any."""
    titles = tuple(dict.fromkeys(tables))
    return narration.credit(titles) if titles else None


def tell_credit(draft: Draft, credit: Text | None) -> None:
    if credit:
        draft.say(narration.credit_line(credit))
