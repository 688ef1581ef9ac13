"""A day goes by."""

from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.game import game_of
from app.rules.torches import burn_for_a_day
from app.world.effect import Until
from app.world.line import Line, Style
from app.world.text import Text


def pass_day(draft: Draft) -> None:
    setup = draft.campaign.setup
    draft.put(setup.but(day=setup.day + 1))
    draft.say(Line(Text("time.day", n=setup.day + 1), Style.HEADING))
    expire(draft, Until.DAY)
    burn_for_a_day(draft)
    game_of(draft).book.pass_day(draft)


def expire(draft: Draft, event: Until) -> None:
    """Counts the effects down, and says which of those on show have ended."""
    before = draft.campaign
    count_down(draft, event)
    for one in before.cast:
        for chip in game_of(draft).status(before, one).chips:
            if chip.effect and chip.effect not in draft.campaign.effects:
                draft.note(Text("effect.lifted", name=one.named, effect=chip.label), icon="star")
