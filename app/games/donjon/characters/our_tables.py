"""Which tables of our making have changed a number, so that none passes for the book's."""

from collections.abc import Iterator

from app.games.donjon.characters.bonuses import bonus_row
from app.games.donjon.characters.profile import Profile
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.heroes import BONUSES, GIFTS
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
    titles = tuple(dict.fromkeys(tables))
    return Text("donjon.ours", tables=titles) if titles else None


def tell_credit(draft: Draft, credit: Text | None) -> None:
    if credit:
        draft.note(credit, rule="donjon.bonuses", icon="book")
