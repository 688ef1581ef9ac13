"""What the table is waiting on a seat for, to tell someone who is looking elsewhere."""

from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.world.text import Text

YOUR_TURN = Text("cue.turn")


@dataclass(frozen=True, slots=True)
class Cue:
    key: str
    """It changes when there is something new to be told."""
    title: Text
    words: Text


def cue_for(view: View) -> Cue | None:
    """The GM may play anyone, and is cued only for those whom no player holds."""
    campaign, fight = view.campaign, view.campaign.fight
    if campaign.setup.pause_card:
        return Cue("pause", Text("pause.title"), Text("pause.words"))
    if view.game.solo:
        return None
    own = {one.id: one for one in view.own}
    for _, question in view.questions:
        if campaign.controller(question.prompt.character).id == view.seat.id:
            return Cue(question.id, YOUR_TURN, question.prompt.title)
    for call in campaign.calls.values():
        if call.character in own:
            return Cue(call.id, YOUR_TURN, Text("cue.call", name=own[call.character].name))
    if fight is None:
        return None
    due = (one for one in campaign.fighters if one.id in own and fight.turn in (one.id, one.side))
    if names := tuple(one.name for one in due if not (one.absent or view.status(one).done)):
        words = Text("cue.fight", n=fight.round, names=names)
        return Cue(f"{fight.round}-{fight.turn}", YOUR_TURN, words)
    return None
