"""A hero's first cards are the GM's choice. This deals the ones that we suggest."""

from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.encumbrance import narration
from app.games.donjon.encumbrance.limit import room_for_cards
from app.games.donjon.sheet import HeroClass
from app.rules.cards.moving import give
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.cards.card import Design
from app.world.refusal import Conflict

SUGGESTED = {
    HeroClass.WARRIOR: "sword|mace mail shield potion rope gloves lantern climber",
    HeroClass.THIEF: "short-sword leather sling lockpicks potion rope keen-ear lantern climber",
    HeroClass.PRIEST: "mace leather mending shield blessing mending potion lantern rope",
    HeroClass.MAGE: "ember staff lightning robe gust potion stone-skin mire lantern",
}
"""Keys of the ready cards, the most useful first. Of `a|b`, the first that the hero can use."""


def deal_first_cards(draft: Draft, hero: Profile) -> None:
    """« Règle d'encombrement ». As many as the limit allows."""
    ready = game_of(draft).library(draft.translate).designs
    first_class = next(iter(hero.levels))
    for alternatives in SUGGESTED[first_class].split():
        if room_for_cards(look_up(draft, hero.id)):
            _deal_one_of(draft, hero, [ready[key] for key in alternatives.split("|")])


def _deal_one_of(draft: Draft, hero: Profile, designs: list[Design]) -> None:
    """Each is tried in hand, since what a priest can remember depends on its other cards."""
    before = draft.campaign
    for design in designs:
        card = give(draft, design, hero.id)
        if not why_forbidden(look_up(draft, hero.id), HeldCard(card, design)):
            narration.tell_card_dealt(draft, hero.name, card)
            return
        draft.campaign = before


def awaits_cards(one: Profile) -> bool:
    return bool(one.levels and not one.cards and room_for_cards(one))


class Deal(Deed):
    """Deals a hero our suggested cards, up to the limit, and none that it could not use."""

    type = "donjon.deal"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        hero = look_up(draft, self.character)
        if not (hero.levels and room_for_cards(hero)):
            raise Conflict("donjon.nothing-to-deal", name=hero.name)
        deal_first_cards(draft, hero)
