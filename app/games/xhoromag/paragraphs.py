"""Turning to a paragraph, the notes of the trail, and the next adventure."""

from app.games.xhoromag.destiny import living_heroine
from app.games.xhoromag.enemies import close, close_if_over
from app.games.xhoromag.reading import Note, Paragraph, Step, keep, reading_of, store, stored
from app.games.xhoromag.sheet import PRIVILEGES, hero_sheet, write
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.text import Text

LONGEST_TRAIL = 1000
"""Earlier steps stay in the journal."""
RULE = "xhoromag.paragraphs"


class TurnTo(Deed):
    """A fight that is over ends here. One that is not goes on, and no wound heals during it."""

    type = "xhoromag.turn-to"
    kind = Kind.TURN

    paragraph: Paragraph

    def run(self, draft: Draft) -> None:
        heroine = living_heroine(draft, self.character)
        close_if_over(draft, heroine)
        draft.say(Line(Text("xhoromag.paragraph", n=self.paragraph), Style.HEADING, rule=RULE))
        step_to(draft, Step(paragraph=self.paragraph))
        if (wounds := hero_sheet(heroine).wounds) and not draft.campaign.fight:
            write(draft, heroine.id, wounds=wounds - 1)
            mended = Text("xhoromag.mends", name=heroine.named)
            draft.note(mended, rule="xhoromag.grave-wound", icon="heart")


class Annotate(Deed):
    """The note of a `step` of the trail, by default the last."""

    type = "xhoromag.note"
    kind = Kind.EDIT

    note: Note
    step: Id = ""

    def run(self, draft: Draft) -> None:
        if not (trail := stored(draft.campaign, "trail")):
            raise Conflict("xhoromag.no-paragraph")
        id = self.step or max(trail)
        step = Step.model_validate(draft.find(trail, id)).but(note=self.note)
        store(draft, trail={**trail, id: step.to_json()})
        key = "xhoromag.noted" if self.note else "xhoromag.note-erased"
        draft.note(Text(key, n=step.paragraph, note=self.note), icon="quill")


class NewAdventure(Deed):
    """The sheet carries over. The trail and the bookmarks were the last book's."""

    type = "xhoromag.new-adventure"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        heroine = living_heroine(draft, self.character)
        begin(draft, reading_of(draft.campaign).adventure + 1)
        write(draft, heroine.id, privileges=PRIVILEGES)
        restored = Text("xhoromag.privileges-restored", name=heroine.named, n=PRIVILEGES)
        draft.note(restored, rule="xhoromag.zero-privilege", icon="star")


def begin(draft: Draft, adventure: int) -> None:
    close(draft)
    store(draft, trail={}, bookmarks={})
    keep(draft, adventure=adventure, paragraph=None, arrows=0, since=draft.seq)
    draft.say(Line(Text("xhoromag.adventure", n=adventure), Style.HEADING))


def step_to(draft: Draft, step: Step) -> None:
    steps = [*sorted(stored(draft.campaign, "trail").items()), (draft.new_id(), step.to_json())]
    store(draft, trail=dict(steps[-LONGEST_TRAIL:]))
    keep(draft, paragraph=step.paragraph, arrows=0, since=draft.seq)
