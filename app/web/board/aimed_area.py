"""The area that a page is aiming, drawn from its seat's view."""

import json
import math
from contextlib import suppress
from dataclasses import dataclass

from app.cached import cached_property
from app.i18n.language import language
from app.referee.areas import Landing, is_veiled, landing_of, odds_against, with_first_aim
from app.referee.command_registry import parse_command
from app.referee.permissions import check_access
from app.referee.view.seat_view import View
from app.rules.areas.aimed import Aimed, AimedFromAnywhere
from app.rules.areas.laying import Delivery
from app.rules.odds import Odds
from app.rules.proposal import Proposal
from app.web.board.bubbles import Bubble, bubbles
from app.web.board.paths import between, heading, outline_of, spot, step
from app.web.page.buttons import Button, button
from app.web.page.focus import Focus
from app.web.page.page import Page
from app.world.area import LARGEST_AREA
from app.world.character import Character
from app.world.entity import Json
from app.world.refusal import Refusal
from app.world.scene import Point
from app.world.text import Param, Percent, Text


@dataclass(frozen=True, slots=True)
class ShownVictim:
    character: Character
    odds: Odds | None
    is_veiled: bool
    is_ally: bool

    @property
    def figure(self) -> Percent | str:
        return Percent(float(self.odds.success)) if self.odds else "?" * self.is_veiled

    @property
    def words(self) -> Param:
        if not self.is_ally:
            return self.figure
        return Text("area.ally.odds", odds=self.figure) if self.figure else Text("area.ally")


@dataclass(frozen=True)
class AimedArea:
    view: View
    command: Aimed
    delivery: Delivery

    @property
    def maker(self) -> Character | None:
        return self.view.campaign.characters.get(self.delivery.maker)

    @property
    def is_aimed(self) -> bool:
        return self.command.aim is not None and not self.delivery.lacks_origin

    @property
    def start(self) -> Point | None:
        token = self.view.campaign.placed.get(self.delivery.maker)
        return token.point if token else self.delivery.origin

    @cached_property
    def button(self) -> Button:
        return button(self.view, Proposal(self.command, self.delivery.verb))

    @cached_property
    def landing(self) -> Landing | None:
        """None while there is nothing to draw."""
        with suppress(Refusal):
            return landing_of(self.view, self.command)
        return None

    @property
    def caught(self) -> list[Character]:
        return self.landing.caught if self.landing else []

    @property
    def allies(self) -> list[Character]:
        """Those of the maker's own side that it would harm."""
        return [one for one in self.caught if self._is_endangered_ally(one)]

    @cached_property
    def victims(self) -> list[ShownVictim]:
        tried = self.button.offer.rehearsed
        return [
            ShownVictim(
                one,
                odds_against(tried, one) if tried else None,
                is_veiled(self.view, one),
                self._is_endangered_ally(one),
            )
            for one in self.caught
        ]

    def bubbles(self, lang: str) -> list[tuple[ShownVictim, Bubble]]:
        words = {each.character.id: language(lang)(each.words) for each in self.victims}
        placed = bubbles(words, self.view.campaign.placed)
        return [(each, placed[each.character.id]) for each in self.victims]

    @property
    def confirmation(self) -> Text:
        verb, count = self.delivery.verb, len(self.caught)
        return Text("area.confirm", verb=verb, n=count) if count else Text("area.here", verb=verb)

    @property
    def outline(self) -> str:
        return outline_of(self.landing.footprint) if self.landing else ""

    @property
    def flight(self) -> str:
        """The arc of a circle that is thrown."""
        start, end = self.start, self.command.aim
        if not (start and end) or self.delivery.area.is_directed:
            return ""
        upwards = heading(start, end) - math.copysign(math.pi / 2, end[0] - start[0])
        bend = step(between(start, end), upwards, math.dist(start, end) / 8)
        return f"M{spot(start)}Q{spot(bend)} {spot(end)}"

    @property
    def signal(self) -> Json | None:
        """What the page shows the others. What the GM aims may be a surprise, or never be sent."""
        maker = self.maker
        if self.view.seat.is_gm or not (self.landing and maker) or maker.hidden:
            return None
        footprint = self.landing.footprint
        area = footprint.area.but(size=min(LARGEST_AREA, footprint.length))
        return {"points": [[*footprint.source], [*footprint.aim]], "area": area.to_json()}

    def _is_endangered_ally(self, one: Character) -> bool:
        maker, characters = self.maker, self.view.campaign.characters
        if maker is None or not self.delivery.harms:
            return False
        return characters.get(one.master, one).side == characters.get(maker.master, maker).side


def aimed_area(page: Page) -> AimedArea | None:
    """None unless the page is aiming something that can still be aimed."""
    if page.focus.aiming:
        with suppress(json.JSONDecodeError, RecursionError, Refusal):
            return _aimed_area(page.view, page.focus)
    return None


def _aimed_area(view: View, focus: Focus) -> AimedArea | None:
    command = parse_command(view.game, json.loads(focus.aiming))
    check_access(view.campaign, view.seat, command)
    if not isinstance(command, Aimed):
        return None
    if isinstance(command, AimedFromAnywhere):
        command = command.but(origin=focus.origin)
    delivery = command.delivery(view.campaign)
    if delivery is None or not delivery.fits(view.campaign):
        return None
    if focus.aim is None and delivery.maker:
        return AimedArea(view, with_first_aim(view, command), delivery)
    return AimedArea(view, command.but(aim=focus.aim), delivery)
