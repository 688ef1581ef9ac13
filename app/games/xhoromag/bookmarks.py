"""A finger kept in the page: the sheet and the belongings as they were there.

The sheet's notes are the reader's, not the heroine's, so a bookmark neither holds nor changes them.
"""

from typing import cast

from app.games.xhoromag.destiny import living_heroine, the_heroine
from app.games.xhoromag.enemies import WITH_THE_FIGHT, close, is_over
from app.games.xhoromag.paragraphs import RULE, step_to
from app.games.xhoromag.reading import Bookmark, Note, Step, keep, reading_of, store, stored
from app.games.xhoromag.sheet import hero_sheet
from app.rules.cards.moving import adopt
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import Id, Json
from app.world.journal.change import value_at, with_value
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Text

MOST_BOOKMARKS = 20


def label_of(bookmark: Bookmark) -> Text:
    if bookmark.paragraph is None:
        return Text("xhoromag.outset")
    return Text("xhoromag.paragraph", n=bookmark.paragraph)


def find(draft: Draft, id: str) -> Bookmark:
    return Bookmark.model_validate(draft.find(stored(draft.campaign, "bookmarks"), id))


def without_notes(state: Json, /) -> Json:
    """The state for spectators. A bookmark that the first release stored holds the notes too."""
    bookmarks = cast(Json, state.get("bookmarks", {}))
    blanked: Json = {
        id: with_value(bookmark, ("sheet", "notes"), "")
        for id, bookmark in bookmarks.items()
        if value_at(bookmark, ("sheet", "notes"))
    }
    return {**state, "bookmarks": bookmarks | blanked} if blanked else state


class Mark(Deed):
    type = "xhoromag.mark"
    kind = Kind.EDIT

    note: Note = ""

    def run(self, draft: Draft) -> None:
        campaign, heroine = draft.campaign, living_heroine(draft, self.character)
        bookmarks = stored(campaign, "bookmarks")
        if len(bookmarks) >= MOST_BOOKMARKS:
            raise Conflict("xhoromag.too-many-bookmarks", limit=MOST_BOOKMARKS)
        spent = WITH_THE_FIGHT if is_over(campaign, heroine) else ()
        bookmark = Bookmark(
            paragraph=reading_of(campaign).paragraph,
            note=self.note,
            sheet={**heroine.sheet, "notes": ""},
            cards=tuple(each for each in campaign.held_by(heroine.id) if not each[0].face_down),
            effects=tuple(e for e in campaign.effects_on(heroine.id) if e.until not in spent),
        )
        store(draft, bookmarks={**bookmarks, draft.new_id(): bookmark.to_json()})
        draft.note(Text("xhoromag.marked", at=label_of(bookmark)), rule=RULE, icon="flag")


class GoBack(Deed):
    """Even from death. The bookmark stays, and so does the trail, which shows the way back."""

    type = "xhoromag.go-back"
    kind = Kind.TURN

    bookmark: Id

    def run(self, draft: Draft) -> None:
        heroine = the_heroine(draft, self.character)
        bookmark = find(draft, self.bookmark)
        close(draft)
        since = (card for card, _ in draft.campaign.held_by(heroine.id) if not card.face_down)
        draft.remove(*since, *draft.campaign.effects_on(heroine.id))
        draft.put(heroine.but(sheet={**bookmark.sheet, "notes": hero_sheet(heroine).notes}))
        # Each card keeps its id, so one that was dropped since is taken back and not doubled.
        for card, design in bookmark.cards:
            draft.put(card.but(design=adopt(draft, design).id, holder=heroine.id, moved=draft.seq))
        draft.put_all(effect.but(character=heroine.id) for effect in bookmark.effects)
        keep(draft, paragraph=None, since=draft.seq)
        if bookmark.paragraph is not None:
            step_to(draft, Step(paragraph=bookmark.paragraph, returned=True))
        draft.note(Text("xhoromag.went-back", at=label_of(bookmark)), rule=RULE, icon="undo")


class Unmark(Deed):
    type = "xhoromag.unmark"
    kind = Kind.EDIT

    bookmark: Id

    def run(self, draft: Draft) -> None:
        label, bookmarks = label_of(find(draft, self.bookmark)), stored(draft.campaign, "bookmarks")
        store(draft, bookmarks={id: bookmarks[id] for id in bookmarks if id != self.bookmark})
        draft.note(Text("xhoromag.unmarked", at=label), icon="trash")
