"""The characters that the GM ticks in a form, one by one or a whole group at a time."""

from dataclasses import dataclass

from app.cached import cached_property
from app.referee.rehearsal import scratch_draft
from app.rules.odds import Odds
from app.rules.shared.saves import odds_against
from app.rules.shared.sight import is_unseen
from app.web.page.page import Page
from app.world.character import Character
from app.world.save import Save


@dataclass(frozen=True)
class CastChoice:
    page: Page
    first_group: str = ""
    """Who is ticked when the drawer opens with no subject, and on no token."""

    @cached_property
    def cast(self) -> list[Character]:
        """Heroes first, then those who stand on the map. One who waits unmet has to be named."""
        campaign, focus = self.page.campaign, self.page.focus
        left_out = campaign.unmet - {focus.subject, *(value for _, value in focus.form)}
        present = (one for one in campaign.cast if not (one.absent or one.id in left_out))
        return sorted(present, key=lambda one: (not one.is_hero, one.id not in campaign.placed))

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        heroes = [one.id for one in self.cast if one.is_hero]
        in_sight = [one.id for one in self.cast if not one.is_hero and self._is_in_sight(one)]
        others = {"adversaries": in_sight, "all": heroes + in_sight} if in_sight else {}
        return {"heroes": heroes, **others, "nobody": []}

    @cached_property
    def ticked(self) -> list[str]:
        """The form sends the group that it was drawn for, and then the one that is pressed."""
        focus = self.page.focus
        fields = dict(focus.form)
        if (pressed := fields.get("_group")) in self.groups and pressed != fields.get("_drawn"):
            return self.groups[pressed]
        if "characters[]" in fields:
            return [id for name, id in focus.form if name == "characters[]" and id]
        return [focus.subject] if focus.subject else self.groups.get(self.first_group, [])

    @property
    def group(self) -> str:
        """The one that is ticked exactly, if any."""
        return next((name for name, ids in self.groups.items() if {*ids} == {*self.ticked}), "")

    def odds_against(self, save: Save | None) -> dict[str, Odds | None]:
        """For those who are ticked."""
        draft, ticked = scratch_draft(self.page.view), set(self.ticked)
        return {one.id: odds_against(draft, save, one.id) for one in self.cast if one.id in ticked}

    def _is_in_sight(self, one: Character) -> bool:
        """With no map, everyone who is not hidden. The fallen are left out."""
        campaign = self.page.campaign
        is_here = campaign.geometry is None or one.id in campaign.placed
        if not is_here or is_unseen(campaign, one):
            return False
        return not self.page.view.game.status(campaign, one).down
