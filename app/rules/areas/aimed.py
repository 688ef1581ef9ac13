"""What a command says of its area. The aiming tool and the API need nothing else."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from app.rules.areas.laying import Delivery, lay
from app.rules.command import Command, Deed
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.shared.outsiders import require_in_the_fight
from app.rules.shared.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.areas import Footprint
from app.world.line import GM, Audience
from app.world.refusal import Invalid
from app.world.scene import Point


@dataclass(frozen=True, slots=True)
class Caught:
    character: Character
    audience: Audience = None
    """Who may learn that it was struck, if the party does not see it. `witnessed_by` takes it."""


class Aimed(Command):
    """A base to list first, as in `class Cast(Aimed, Action[Casting])`."""

    aim: Point | None = None
    """For an area: the point of the map that it is aimed at, as `[x, y]` in squares."""

    @abstractmethod
    def delivery(self, campaign: Campaign) -> Delivery | None:
        """None if it has no area. It may name what does not exist, which is for `run` to refuse."""

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        """False for someone whom it passes over, such as the dead."""
        return True

    def victim_odds(self, draft: Draft, inputs: Any, victim: Character) -> Odds | None:
        """Their `success` is shown over the victim's token: its chance of the whole effect.

        `inputs` is what `run` returned, and `draft` a scratch one, from before it ran.
        """
        return None

    def is_aimable(self, campaign: Campaign) -> bool:
        """Otherwise it has no area, or there is no map to lay it on: targets are chosen."""
        delivery = self.delivery(campaign)
        return delivery is not None and delivery.fits(campaign)

    def footprint(self, draft: Draft) -> Footprint:
        """Raises a `Refusal` if it cannot be aimed there."""
        delivery = self.delivery(draft.campaign)
        if delivery is None or self.aim is None:
            raise Invalid("area.none", field="aim")
        return lay(draft, delivery, self.aim)

    def victims(self, draft: Draft) -> list[Caught]:
        """For `run`, once `aim` is set and before anything is spent. There may be none.

        The unseen come last, so that the dice of the others fall as they would without them.
        """
        campaign, footprint = draft.campaign, self.footprint(draft)
        delivery = self.delivery(campaign)
        spared = delivery.maker if delivery and footprint.area.is_directed else ""
        tokens = footprint.caught(campaign.placed.values())
        caught = (campaign.characters[token.character] for token in tokens)
        victims = [
            victim_of(campaign, one)
            for one in caught
            if one.id != spared and not one.absent and self.can_strike(campaign, one)
        ]
        if isinstance(self, Deed) and not self.open_to_outsiders:
            seen = (each.character.id for each in victims if each.audience is None)
            require_in_the_fight(draft, self.character, seen)
        # As if it had rolled: otherwise a refused undo would tell that someone unseen has.
        draft.revealing = draft.has_thrown = True
        return sorted(victims, key=lambda each: (each.audience is not None, each.character.id))


class AimedFromAnywhere(Aimed):
    """For an area that no character makes. Its `delivery` passes `origin` on."""

    origin: Point | None = None
    """Where a cone or a line starts."""


def victim_of(campaign: Campaign, one: Character) -> Caught:
    return Caught(one, (GM, campaign.controller(one.id).id) if is_unseen(campaign, one) else None)
