"""Three coins that the book gives no rate between, and heroism tokens."""

from app.games.aqua_somnia.character import narration
from app.rules.card_rules import Currency
from app.rules.cards.money import credit
from app.rules.draft import Draft
from app.world.text import Text

GOLD, SILVER, COPPER = (
    Currency(metal, Text(f"aqua-somnia.coin.{metal}")) for metal in ("gold", "silver", "copper")
)
TOKEN = Currency("token", Text("aqua-somnia.coin.token", n=2), is_money=False)
CURRENCIES = (GOLD, SILVER, COPPER, TOKEN)


def give_tokens(draft: Draft, hero: str, tokens: int, rule: str = "aqua-somnia.tokens") -> None:
    """A familiar's go to its master."""
    one = draft.campaign.characters.get(hero)
    if one and tokens:
        one = draft.campaign.characters.get(one.master, one)
        credit(draft, draft.campaign.purse(one.id), {TOKEN.id: tokens})
        draft.say(narration.tokens_gained(one.named, TOKEN.of(tokens), rule))
