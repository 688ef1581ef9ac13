"""Every object, spell and ability is a card, and a hero can hold only so many."""

from app.dice.die import Die
from app.games.donjon.profile import Profile, look_up
from app.games.donjon.sheet import HeroSheet
from app.games.donjon.words import Target
from app.rules.card_rules import Load
from app.rules.cards.moving import discard, tell
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.world.refusal import Conflict
from app.world.text import Text, total

RULE = "donjon.encumbrance"
MOST_AT_ONCE = 100


def load_of(one: Profile) -> Load | None:
    """Each copy of a stack counts. Adversaries have no limit."""
    if not isinstance(one.sheet, HeroSheet):
        return None
    most = max(0, one.sheet.capacity + total(one.added_to(Target.CARDS)))
    held = sum(each.card.quantity for each in one.cards)
    return Load(Text("donjon.load"), held, most, rule=RULE)


def excess(one: Profile) -> int:
    load = load_of(one)
    return int(max(0, load.used - load.most)) if load else 0


class Shed(Deed):
    """Takes the cards that are over the limit, at random."""

    type = "donjon.shed"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        one = look_up(draft, self.character)
        if not excess(one):
            raise Conflict("donjon.within-limit", name=one.name)
        draft.revealing = True
        for _ in range(min(excess(one), MOST_AT_ONCE)):
            cards = (each.card for each in look_up(draft, one.id).cards)
            hand = Die("hand", tuple((card.id, card.quantity) for card in cards))
            card = draft.campaign.cards[hand.face_at(draft.chance.below(hand.size))]
            tell(draft, "donjon.shed", card, discard(draft, card, 1), rule=RULE, name=one.name)
