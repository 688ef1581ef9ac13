"""Turning to a paragraph, the notes of the trail, and the next adventure."""

from app.games.xhoromag.combat.grave_wounds import wounds_after_a_paragraph
from app.games.xhoromag.destiny.zero_privilege import restore_zero_privileges
from app.games.xhoromag.heroine import living_heroine
from app.games.xhoromag.paragraphs import narration
from app.games.xhoromag.paragraphs.enemies import end_fight_if_over
from app.games.xhoromag.reading import (
    Note,
    Paragraph,
    Visit,
    begin_adventure,
    reading_of,
    store,
    stored,
    write_reading,
)
from app.games.xhoromag.sheet import hero_sheet
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.character import Character
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict

LONGEST_TRAIL = 1000
"""Earlier paragraphs stay in the journal."""


def turn_to(draft: Draft, heroine: Character, paragraph: int) -> None:
    # Ruling: a fight that is over ends here. Any other goes on, and no wound heals during it.
    end_fight_if_over(draft, heroine)
    draft.say(narration.turns_to(paragraph))
    add_to_trail(draft, Visit(paragraph=paragraph))
    wounds = hero_sheet(heroine).wounds
    if wounds and not draft.campaign.fight:
        draft.write_sheet(heroine.id, wounds=wounds_after_a_paragraph(wounds))
        draft.say(narration.wound_heals(heroine.named))


def add_to_trail(draft: Draft, visit: Visit) -> None:
    visits = [*sorted(stored(draft.campaign, "trail").items()), (draft.new_id(), visit.to_json())]
    store(draft, trail=dict(visits[-LONGEST_TRAIL:]))
    write_reading(draft, paragraph=visit.paragraph, arrows=0, since=draft.seq)


class TurnTo(Deed):
    """Adds a step to the trail, and ends a fight that is over.

    Out of a fight, 1 point of the Skill lost to Grave Wounds comes back.
    """

    type = "xhoromag.turn-to"
    kind = Kind.TURN

    paragraph: Paragraph

    def run(self, draft: Draft) -> None:
        turn_to(draft, living_heroine(draft, self.character), self.paragraph)


class Annotate(Deed):
    """Writes the note of a step of the trail."""

    type = "xhoromag.note"
    kind = Kind.EDIT

    note: Note
    """Empty, it erases the note."""
    step: Id = ""
    """By default, the last."""

    def run(self, draft: Draft) -> None:
        trail = stored(draft.campaign, "trail")
        if not trail:
            raise Conflict("xhoromag.no-paragraph")
        id = self.step or max(trail)
        visit = Visit.model_validate(draft.find(trail, id)).but(note=self.note)
        store(draft, trail={**trail, id: visit.to_json()})
        draft.say(narration.noted(visit))


class NewAdventure(Deed):
    """Restores the Zero Privileges, and clears the trail and the bookmarks. The sheet stays."""

    type = "xhoromag.new-adventure"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        heroine = living_heroine(draft, self.character)
        begin_adventure(draft, reading_of(draft.campaign).adventure + 1)
        restore_zero_privileges(draft, heroine)
