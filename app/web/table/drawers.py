"""The drawers, by their name in the address, and what each is drawn from."""

from dataclasses import dataclass

from app.live.workers.pool import on_the_loop
from app.referee.commands.time import NewNight, NextDay
from app.referee.offers import Offer, OfferKind, buttons_for, try_proposal
from app.rules.game import Rule
from app.rules.proposal import Proposal
from app.web.http.signin import held_seats
from app.web.journal.feed import JournalItem, items_of
from app.web.lobby.seats import ListedSeat, as_listed
from app.web.page.buttons import Button
from app.web.page.page import Page
from app.web.table.bar import form_for
from app.world.text import Text

DRAWERS = {
    "actions": "table/drawers/actions.html",
    "bin": "table/drawers/bin.html",
    "body": "cards/drawers/body.html",
    "card": "cards/drawers/card.html",
    "card-form": "cards/drawers/card_form.html",
    "card-offer": "cards/drawers/card_offer.html",
    "effects": "table/drawers/effects.html",
    "feature": "board/drawers/feature.html",
    "help": "table/drawers/help.html",
    "keys": "table/drawers/keys.html",
    "make": "table/drawers/make.html",
    "menu": "table/drawers/menu.html",
    "money": "cards/drawers/money.html",
    "note": "table/drawers/note.html",
    "offer": "table/drawers/offer.html",
    "seat-archive": "table/drawers/seat_archive.html",
    "share": "cards/drawers/share.html",
    "why": "table/drawers/why.html",
    "words": "board/drawers/text_map.html",
}
GM_DRAWERS = {
    "add": "table/drawers/gm/add.html",
    "affect": "table/drawers/gm/affect.html",
    "call": "table/drawers/gm/call.html",
    "character": "table/drawers/gm/character.html",
    "correct": "table/drawers/gm/correct.html",
    "fight": "table/drawers/gm/fight.html",
    "fog": "board/drawers/fog.html",
    "hero": "table/drawers/gm/hero.html",
    "invite": "table/drawers/gm/invite.html",
    "keeping": "table/drawers/gm/storage.html",
    "pile": "cards/drawers/pile.html",
    "prepare": "table/drawers/gm/prepare.html",
    "scene": "board/drawers/scene.html",
    "screen": "table/drawers/gm/shared_screen.html",
    "spreadsheet": "table/drawers/gm/spreadsheet.html",
    "time": "table/drawers/gm/time.html",
    "zone": "board/drawers/zone.html",
}


@dataclass(frozen=True, slots=True)
class Drawer:
    page: Page

    @property
    def name(self) -> str:
        """Empty while it is closed. A character who waits on a shelf opens in its preparation."""
        page, name = self.page, self.page.focus.drawer
        if not name or name in DRAWERS:
            return name
        if not (page.is_gm and name in (*GM_DRAWERS, *page.view.game.screens.gm_drawers)):
            return ""
        one = page.campaign.characters.get(page.focus.subject) if name == "character" else None
        return "prepare" if one and one.shelf else name

    @property
    def templates(self) -> list[str]:
        """The game's own comes first."""
        own = f"games/{self.page.view.game.id}/drawers/{self.name}.html"
        shared = DRAWERS.get(self.name) or GM_DRAWERS.get(self.name)
        return [own, shared] if shared else [own]

    @property
    def form(self) -> Button | None:
        page = self.page
        return form_for(page.view, page.selected, page.focus.subject, page.focus.form, page.target)

    @property
    def actions(self) -> list[Proposal]:
        """All those of the selected character that have a form of their own."""
        page = self.page
        proposals = buttons_for(page.view, page.selected, page.target) if page.selected else ()
        return [each for each in proposals if each.key]

    @property
    def callable_rolls(self) -> list[Button]:
        rolls = self.page.view.game.book.callable_rolls(self.page.campaign)
        return [Button(Offer(roll, OfferKind.ACTION), roll.inputs) for roll in rolls]

    @property
    def time_ahead(self) -> Offer:
        """The next day or game night, tried on a scratch copy to show what it will do."""
        view, setup = self.page.view, self.page.campaign.setup
        if self.page.focus.subject == "night":
            return try_proposal(
                view, Proposal(NewNight(night=setup.night), Text("table.time.night"))
            )
        return try_proposal(view, Proposal(NextDay(day=setup.day), Text("table.time.day")))

    @property
    def item(self) -> JournalItem | None:
        """The action that it is about."""
        page, subject = self.page, self.page.focus.subject
        actions = [int(subject)] if subject.isdecimal() and len(subject) < 10 else []
        return next(iter(items_of(page.view, page.live.journal.actions(actions))), None)

    def rules(self, item: JournalItem | None) -> list[Rule]:
        """The subject, or an action's rules with the house rules that may lie behind them."""
        game, changed = self.page.view.game, self.page.campaign.setup.house_rules
        house_ruled = (setting.rule for setting in game.book.settings if setting.id in changed)
        ids = [*item.rules, *house_ruled] if item else [self.page.focus.subject]
        known = {rule.id: rule for rule in game.rules}
        return [known[id] for id in dict.fromkeys(ids) if id in known]


def other_seats(page: Page) -> list[ListedSeat]:
    """Those that this browser holds besides."""
    seats = as_listed(on_the_loop(held_seats(page.live.connection)))
    return [seat for seat in seats if seat.path != page.path]
