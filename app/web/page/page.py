"""All that the table's templates are given. They read the campaign through a seat's view."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from starlette.requests import HTTPConnection

from app.cached import cached_property
from app.hosting import home_network
from app.hosting.addresses import invite_path, table_path
from app.hosting.tunnel import cloudflared
from app.live.room import Room
from app.live.snapshot import Snapshot
from app.live.workers.pool import on_the_loop
from app.referee.commands.time import NewNight, NextDay
from app.referee.offers import Offer, OfferKind, turn_offer, vet
from app.referee.view.seat_view import View, view
from app.rules.game import Rule
from app.rules.proposal import Proposal, Rank
from app.store.rows.campaigns import Head
from app.web.board.pieces import Pieces, pieces
from app.web.http.signin import held_seats, is_host
from app.web.http.site import language_of, site_of
from app.web.journal.feed import JournalItem, Stretch, items_of, stretch
from app.web.journal.filter import JournalFilter
from app.web.lobby.seats import ListedSeat, as_listed
from app.web.page.buttons import Button, panel_buttons
from app.web.page.focus import Focus
from app.web.prepare.lists import on_the_board
from app.web.table.bar import ActionBar, bar_for, form_for
from app.web.table.decision import Decision, decision_for
from app.web.table.drawers import DRAWERS, GM_DRAWERS
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.seats.seat import Role, Seat
from app.world.text import Text


@dataclass(frozen=True)
class Page:
    _connection: HTTPConnection
    _room: Room
    now: Snapshot
    """Unfiltered, so not for templates."""
    seat: Seat
    """Who is signed in. In a preview, `view.seat` is somebody else."""
    focus: Focus
    drawn: Pieces | None = None
    """What is on its map already, if all that matters is where the tokens have gone."""

    @cached_property
    def view(self) -> View:
        campaign = self.now.campaign
        if not self.is_preview:
            return view(campaign, self.seat)
        player = campaign.seated(self.focus.preview)
        nobody = Seat(id="", name=self.seat.name, role=Role.PLAYER)
        return view(campaign, player if player and not player.is_gm else nobody, whispers=False)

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
    def campaign(self) -> Campaign:
        return self.view.campaign

    @property
    def path(self) -> str:
        return table_path(self._room.id, self.seat.id)

    @property
    def stamp(self) -> str:
        return self.now.journal.stamp(self.campaign.seq)

    @property
    def online(self) -> frozenset[str]:
        return self._room.presence.online | {self.seat.id}

    @property
    def has_signals(self) -> bool:
        return bool(self._room.relay.signals)

    @property
    def seats(self) -> list[Seat]:
        return self.campaign.people

    @cached_property
    def tolls(self) -> dict[str, int]:
        """Those who are deciding, with the health that they stand to lose."""
        prompts = (question.prompt for _, question in self.view.questions)
        return {p.character: p.default.toll if p.options else 0 for p in prompts}

    @cached_property
    def selected(self) -> Character | None:
        """The character asked for, or else the first that this seat has yet to play."""
        view, fight = self.view, self.campaign.fight
        own, fighters = {one.id for one in view.own}, set(fight.order if fight else ())

        def claim(one: Character) -> tuple[bool, ...]:
            own_turn = fight is not None and one.id in fighters and fight.turn in (one.id, one.side)
            return one.id == self.focus.character, one.id in own and one.id in self.called, own_turn

        best = max(map(claim, view.mine), default=None)
        due = sorted(
            (one for one in view.mine if claim(one) == best), key=lambda c: c.id not in own
        )
        ready = (one for one in due if not (one.absent or view.status(one).done))
        return next(chain(ready, due), None)

    @cached_property
    def targets(self) -> list[Character]:
        fighting = self.selected in self.campaign.fighters
        return (
            self.view.game.targets(self.campaign, self.selected)
            if self.selected and fighting
            else []
        )

    @cached_property
    def target(self) -> Character | None:
        return min(self.targets, key=lambda one: one.id != self.focus.target, default=None)

    @cached_property
    def pieces(self) -> Pieces:
        board = on_the_board(self.view, self.focus.scene)
        if self.drawn:
            return self.drawn.moved(board)
        return pieces(board, self.selected, self.target)

    @cached_property
    def decision(self) -> Decision | None:
        return decision_for(self.view, self.focus.character)

    @property
    def bar(self) -> ActionBar | None:
        return (
            bar_for(self.view, self.selected, self.target, self.focus.bar)
            if self.selected
            else None
        )

    @property
    def form(self) -> Button | None:
        return form_for(self.view, self.selected, self.focus.subject, self.focus.form)

    @property
    def gm_offers(self) -> list[Offer]:
        offers = (vet(self.view, p) for p in self.view.game.book.gm_buttons(self.campaign))
        return [o for o in offers if o.refusal is None and o.proposal.rank is not Rank.PANEL]

    def panel_buttons(self, character: Character | None) -> list[Button]:
        """What the game's own screen offers a character, or without one, the GM."""
        return panel_buttons(self.view, character)

    @property
    def callable_rolls(self) -> list[Button]:
        rolls = self.view.game.book.callable_rolls(self.campaign)
        return [Button(Offer(roll, OfferKind.ACTION), roll.inputs) for roll in rolls]

    @cached_property
    def called(self) -> set[str]:
        """The characters that owe the GM a roll."""
        return {call.character for call in self.campaign.calls.values()}

    @property
    def time_ahead(self) -> Offer:
        """The next day or game night, tried on a scratch copy to show what it will do."""
        setup = self.campaign.setup
        if self.focus.subject == "night":
            return vet(self.view, Proposal(NewNight(night=setup.night), Text("table.time.night")))
        return vet(self.view, Proposal(NextDay(day=setup.day), Text("table.time.day")))

    @property
    def next_turn(self) -> Offer:
        return turn_offer(self.view)

    @property
    def is_decided(self) -> bool:
        """Only one side of the fight still stands, and the other has fallen."""
        fighters = self.campaign.fighters
        standing = {one.side for one in fighters if not self.view.status(one).down}
        return len(standing) < len({one.side for one in fighters})

    @property
    def has_fallen(self) -> bool:
        return any(self.view.status(one).down for one in self.campaign.at_hand if not one.is_hero)

    @property
    def drawer(self) -> str:
        allowed = (
            (*DRAWERS, *GM_DRAWERS, *self.view.game.screens.gm_drawers) if self.is_gm else DRAWERS
        )
        return self.focus.drawer if self.focus.drawer in allowed else ""

    def stretch(self, before: int | None = None) -> Stretch:
        return stretch(self.view, self.now.journal, self.sieve, before)

    @cached_property
    def sieve(self) -> JournalFilter:
        return JournalFilter(
            language_of(self._connection), self.focus.find.strip(), self.focus.only
        )

    @cached_property
    def pinned(self) -> set[int]:
        return {pin.action for pin in self.campaign.pins.values()}

    @property
    def moments(self) -> list[JournalItem]:
        return items_of(self.view, self.now.journal.actions(self.pinned))

    @property
    def latest(self) -> JournalItem | None:
        """The last roll, for a screen that is not showing the journal."""
        return next((card for card in self._lately() if card.is_framed or card.has_roll), None)

    @property
    def last_action(self) -> JournalItem | None:
        """The last one that the seat was told of, with or without a roll."""
        return next(self._lately(), None)

    def _lately(self) -> Iterator[JournalItem]:
        for record in reversed(self.now.journal.lately()):
            yield from items_of(self.view, [record])

    @property
    def card(self) -> JournalItem | None:
        """The action that the drawer is about."""
        subject = self.focus.subject
        actions = [int(subject)] if subject.isdecimal() and len(subject) < 10 else []
        return next(iter(items_of(self.view, self.now.journal.actions(actions))), None)

    @property
    def house_ruled(self) -> list[str]:
        """The rules that the campaign has changed. Any of them may be behind a modifier."""
        changed = self.campaign.setup.house_rules
        return [setting.rule for setting in self.view.game.book.settings if setting.id in changed]

    def rules(self, ids: list[str]) -> list[Rule]:
        known = {rule.id: rule for rule in self.view.game.rules}
        return [known[id] for id in dict.fromkeys(ids) if id in known]

    @property
    def invite_link(self) -> str:
        addresses = site_of(self._connection).addresses
        return addresses.shared_link(self._connection, invite_path(self.now.head.invite))

    @property
    def is_host(self) -> bool:
        return is_host(self._connection)

    @property
    def tunnel(self) -> cloudflared.Status:
        return site_of(self._connection).tunnel.status

    @property
    def home_network(self) -> home_network.Status:
        return site_of(self._connection).home_network.status

    @property
    def head(self) -> Head:
        return self.now.head

    @property
    def unused_bytes(self) -> int:
        return sum(self._room.picture_store.unused(self.now.campaign).values())

    @property
    def other_places(self) -> list[ListedSeat]:
        places = as_listed(on_the_loop(held_seats(self._connection)))
        return [place for place in places if place.path != self.path]
