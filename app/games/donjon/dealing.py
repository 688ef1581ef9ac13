"""A hero's first cards are the GM's choice. This deals the ones that we suggest."""

from app.games.donjon.classes import objection
from app.games.donjon.encumbrance import RULE, load_of
from app.games.donjon.gear import Held
from app.games.donjon.library import library
from app.games.donjon.library.figures import KITS
from app.games.donjon.profile import Profile, look_up
from app.rules.cards.moving import give, tell
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.world.cards.card import Design
from app.world.refusal import Conflict


def room_of(one: Profile) -> int:
    load = load_of(one)
    return int(max(0, load.most - load.used)) if load else 0


def awaits_cards(one: Profile) -> bool:
    return bool(one.levels and not one.cards and room_of(one))


class Deal(Deed):
    """The most useful first, up to the limit, and none that the hero could not use."""

    type = "donjon.deal"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        one, designs = look_up(draft, self.character), library(draft.translate).designs
        if not (one.levels and room_of(one)):
            raise Conflict("donjon.nothing-to-deal", name=one.name)
        for options in KITS[next(iter(one.levels))].split():
            if room_of(look_up(draft, one.id)):
                _deal_one_of(draft, one, [designs[key] for key in options.split("|")])


def _deal_one_of(draft: Draft, one: Profile, designs: list[Design]) -> None:
    """Each is tried in hand, since what a priest can remember depends on its other cards."""
    before = draft.campaign
    for design in designs:
        card = give(draft, design, one.id)
        if not objection(look_up(draft, one.id), Held(card, design)):
            tell(draft, "card.received", card, rule=RULE, name=one.name)
            return
        draft.campaign = before
