"""A bookmark holds the sheet and the belongings as they were at its paragraph.

The sheet's notes are the reader's, not the heroine's, so a bookmark neither holds nor changes them.
"""

from typing import cast

from app.games.xhoromag.combat.fighters import is_fight_over
from app.games.xhoromag.heroine import living_heroine, the_heroine
from app.games.xhoromag.paragraphs import narration
from app.games.xhoromag.paragraphs.effects import ENDING_WITH_THE_FIGHT
from app.games.xhoromag.paragraphs.trail import add_to_trail
from app.games.xhoromag.reading import (
    Bookmark,
    Note,
    Visit,
    reading_of,
    store,
    stored,
    write_reading,
)
from app.games.xhoromag.sheet import hero_sheet
from app.rules.cards.moving import own_design
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.turns import end_fight
from app.world.character import Character
from app.world.entity import Id, Json
from app.world.journal.change import value_at, with_value
from app.world.journal.entry import Kind
from app.world.refusal import Conflict

MOST_BOOKMARKS = 20


class PlaceBookmark(Deed):
    """Places a bookmark, which holds the sheet, the equipment and the modifiers, and no enemy."""

    type = "xhoromag.mark"
    kind = Kind.EDIT

    note: Note = ""

    def run(self, draft: Draft) -> None:
        campaign, heroine = draft.campaign, living_heroine(draft, self.character)
        bookmarks = stored(campaign, "bookmarks")
        if len(bookmarks) >= MOST_BOOKMARKS:
            raise Conflict("xhoromag.too-many-bookmarks", limit=MOST_BOOKMARKS)
        spent = ENDING_WITH_THE_FIGHT if is_fight_over(campaign, heroine) else ()
        bookmark = Bookmark(
            paragraph=reading_of(campaign).paragraph,
            note=self.note,
            sheet={**heroine.sheet, "notes": ""},
            cards=tuple(each for each in campaign.held_by(heroine.id) if not each[0].face_down),
            effects=tuple(e for e in campaign.effects_on(heroine.id) if e.until not in spent),
        )
        store(draft, bookmarks={**bookmarks, draft.new_id(): bookmark.to_json()})
        draft.say(narration.bookmark_placed(bookmark))


class GoBack(Deed):
    """Ends any fight, and restores `bookmark`, even after death. It stays, as does the trail."""

    type = "xhoromag.go-back"
    kind = Kind.TURN

    bookmark: Id

    def run(self, draft: Draft) -> None:
        heroine, bookmark = the_heroine(draft, self.character), _find(draft, self.bookmark)
        if draft.campaign.fight:
            end_fight(draft)
        _restore(draft, heroine, bookmark)
        write_reading(draft, paragraph=None, since=draft.seq)
        if bookmark.paragraph is not None:
            add_to_trail(draft, Visit(paragraph=bookmark.paragraph, returned=True))
        draft.say(narration.goes_back(bookmark))


class RemoveBookmark(Deed):
    """Removes `bookmark`."""

    type = "xhoromag.unmark"
    kind = Kind.EDIT

    bookmark: Id

    def run(self, draft: Draft) -> None:
        bookmark, bookmarks = _find(draft, self.bookmark), stored(draft.campaign, "bookmarks")
        store(draft, bookmarks={id: bookmarks[id] for id in bookmarks if id != self.bookmark})
        draft.say(narration.bookmark_removed(bookmark))


def without_notes(state: Json, /) -> Json:
    """The state for spectators. A bookmark that the first release stored holds the notes too."""
    bookmarks = cast(Json, state.get("bookmarks", {}))
    blanked: Json = {
        id: with_value(bookmark, ("sheet", "notes"), "")
        for id, bookmark in bookmarks.items()
        if value_at(bookmark, ("sheet", "notes"))
    }
    return {**state, "bookmarks": bookmarks | blanked} if blanked else state


def _find(draft: Draft, id: str) -> Bookmark:
    return Bookmark.model_validate(draft.find(stored(draft.campaign, "bookmarks"), id))


def _restore(draft: Draft, heroine: Character, bookmark: Bookmark) -> None:
    held = (card for card, _ in draft.campaign.held_by(heroine.id) if not card.face_down)
    draft.remove(*held, *draft.campaign.effects_on(heroine.id))
    draft.put(heroine.but(sheet={**bookmark.sheet, "notes": hero_sheet(heroine).notes}))
    # Each card keeps its id, so one that was dropped since is taken back and not doubled.
    for card, design in bookmark.cards:
        draft.put(card.but(design=own_design(draft, design).id, holder=heroine.id, moved=draft.seq))
    draft.put_all(effect.but(character=heroine.id) for effect in bookmark.effects)
