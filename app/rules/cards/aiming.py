"""Using a card that has an area: on a map it is aimed, and elsewhere its targets are chosen."""

from typing import Annotated, Any

from pydantic import Field

from app.rules.areas.aimed import Aimed
from app.rules.areas.laying import Delivery
from app.rules.cards.using import require_allowed
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.shared.outsiders import require_in_the_fight
from app.rules.shared.saves import odds_against
from app.world import limits
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import Character
from app.world.effect import ImpactKind
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid

CARE = (ImpactKind.HEAL, ImpactKind.CURE)


class AimedCard(Aimed):
    """A base for the command that using a card stands for, to list first."""

    card: Id
    targets: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    """Those whom the card's area catches, where there is no map to aim it on."""

    @property
    def is_on_area(self) -> bool:
        return self.aim is not None or bool(self.targets)

    def design_in(self, campaign: Campaign) -> Design:
        return campaign.designs[campaign.cards[self.card].design]

    def range_of(self, campaign: Campaign, user: Character, design: Design) -> float | None:
        """How far a circle can be thrown, in squares. None is as far as the way is clear."""
        return None

    def delivery(self, campaign: Campaign) -> Delivery | None:
        card = campaign.cards.get(self.card)
        user = campaign.characters.get(card.holder) if card else None
        if not (card and user and (design := campaign.designs[card.design]).area):
            return None
        most = self.range_of(campaign, user, design)
        harms = not design.impacts or any(each.kind not in CARE for each in design.impacts)
        return Delivery(design.area, user.id, most, name=design.name, icon=design.icon, harms=harms)

    def victim_odds(self, draft: Draft, inputs: Any, victim: Character) -> Odds | None:
        return odds_against(draft, self.design_in(draft.campaign).save, victim.id)

    def caught(self, draft: Draft) -> list[str]:
        """For `run`, if it `is_on_area`, and before anything is spent. There may be nobody."""
        campaign, delivery = draft.campaign, self.delivery(draft.campaign)
        if delivery is None:
            raise Invalid("area.none", field="aim" if self.aim else "targets")
        require_allowed(draft, campaign.cards[self.card])
        if self.aim is None:
            if delivery.fits(campaign):
                raise Conflict("card.must-be-aimed", field="targets")
            chosen = map(draft.character, dict.fromkeys(self.targets))
            caught = seen = [one.id for one in chosen if self.can_strike(campaign, one)]
        else:
            victims = self.victims(draft)
            caught = [each.character.id for each in victims]
            seen = [each.character.id for each in victims if each.audience is None]
        require_in_the_fight(draft, delivery.maker, seen)
        return caught
