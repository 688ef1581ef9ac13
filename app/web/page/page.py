"""What every template of a table is given. It reads the campaign through a seat's view."""

from dataclasses import dataclass
from itertools import chain

from app.cached import cached_property
from app.referee.view.seat_view import View, view
from app.web.page.backstage import backstage, on_the_board
from app.web.page.buttons import Button, panel_buttons
from app.web.page.focus import Focus
from app.web.page.live import Live
from app.web.page.selection import selected_by, targets_of
from app.world.caching.recording import recording_attributes, recording_fields
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.scene import Scene
from app.world.seats.seat import Role, Seat


@dataclass(frozen=True)
class Page:
    live: Live
    focus: Focus

    def recording(self, reads: set[str]) -> "Page":
        """The same page, which adds to `reads` the path of what is read, such as `focus.tab`.

        It has remembered nothing yet, so no read hides behind a cache. The campaign's own `seq`
        is left out: every rehearsal reads it, to name things that are then thrown away.
        """
        page = Page(
            recording_attributes(self.live, "live", reads),
            recording_attributes(self.focus, "focus", reads),
        )
        campaign = self.campaign.recording("view.campaign", reads, seq=self.campaign.seq)
        seen = recording_fields(self.view, "view", reads, campaign=campaign, game=self.view.game)
        vars(page).update(view=seen)
        return page

    @cached_property
    def view(self) -> View:
        campaign = self.live.now.campaign
        if not self.is_preview:
            return view(campaign, self.seat)
        player = campaign.seated(self.focus.preview)
        nobody = Seat(id="", name=self.seat.name, role=Role.PLAYER)
        return view(campaign, player if player and not player.is_gm else nobody, whispers=False)

    @property
    def campaign(self) -> Campaign:
        return self.view.campaign

    @property
    def seat(self) -> Seat:
        """Who is signed in. In a preview, `view.seat` is somebody else."""
        return self.live.seat

    @property
    def path(self) -> str:
        return self.live.path

    @property
    def is_preview(self) -> bool:
        return self.seat.is_gm and bool(self.focus.preview)

    @property
    def is_gm(self) -> bool:
        return self.view.seat.is_gm

    @property
    def runs_a_table(self) -> bool:
        """Whoever plays alone has a GM's rights, and no use for a GM's tools."""
        return self.is_gm and not self.view.game.solo

    @property
    def in_game_window(self) -> bool:
        return self.focus.window == "game" and self.is_gm and self.view.game.screens.gm_window

    @property
    def backstage(self) -> Scene | None:
        return backstage(self.view, self.focus.scene)

    @cached_property
    def board(self) -> View:
        """What the map is drawn from."""
        return on_the_board(self.view, self.focus.scene)

    @cached_property
    def selected(self) -> Character | None:
        return selected_by(self.campaign, self.view.seat, self.focus.character)

    @cached_property
    def targets(self) -> list[Character]:
        return targets_of(self.campaign, self.selected.id) if self.selected else []

    @cached_property
    def target(self) -> Character | None:
        asked = self.focus.target
        return next(chain((one for one in self.targets if one.id == asked), self.targets), None)

    @cached_property
    def tolls(self) -> dict[str, int]:
        """Those who are deciding, with the health that they stand to lose."""
        prompts = (question.prompt for _, question in self.view.questions)
        return {p.character: p.default.toll if p.options else 0 for p in prompts}

    def panel_buttons(self, character: Character | None) -> list[Button]:
        """What the game's own panel offers a character, or without one, the GM."""
        return panel_buttons(self.view, character)
