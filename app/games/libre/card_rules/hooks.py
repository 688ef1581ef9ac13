"""Cards have the GM's own fields and actions. There is no limit on what one carries."""

from typing import get_args

from app.games.libre.blueprint.actions import CardKind
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.card_rules import checks, face, form, playing
from app.games.libre.card_traits import Traits, actions_on
from app.games.libre.turns.turn import take_actions
from app.rules.card_rules import CardRules, Currency
from app.rules.draft import Draft
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.text import Text


class LibreCards(CardRules):
    kinds = tuple(Choice(id, Text(f"libre.card.{id}")) for id in get_args(CardKind))
    traits = Traits
    currencies = (Currency("coin", Text("libre.coins")),)

    fields = staticmethod(form.fields)
    own_fields = staticmethod(form.own_fields)
    first_traits = staticmethod(form.first_traits)
    checked_traits = staticmethod(checks.checked_traits)
    facts = staticmethod(face.facts)
    actions = staticmethod(playing.actions)
    using = staticmethod(playing.using)
    needs_a_target = staticmethod(playing.needs_a_target)

    def is_usable(self, campaign: Campaign, design: Design, /) -> bool:
        has_actions = bool(actions_on(blueprint_of(campaign), design))
        return has_actions or super().is_usable(campaign, design)

    def pay_for_search(self, draft: Draft, one: Character, /) -> None:
        take_actions(draft, one, 1)

    def comes_equipped(self, design: Design) -> bool:
        return design.kind == "weapon" or bool(design.modifiers)

    def offers_ready_cards(self, campaign: Campaign, /) -> bool:
        """They know nothing of a game's own cards: the ready knife would not strike."""
        blueprint = blueprint_of(campaign)
        return not (blueprint.card_fields or any(action.card for action in blueprint.actions))
