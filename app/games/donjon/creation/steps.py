"""A hero is made one step at a time, so that the dice of each are rolled once."""

from app.games.donjon.creation import narration
from app.games.donjon.sheet import HeroSheet, Step, hero_sheet
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.refusal import Conflict


def require_step(draft: Draft, character: str, step: Step) -> HeroSheet:
    """Gives the sheet, or raises `Conflict` if the hero is at another step."""
    sheet = hero_sheet(draft, character)
    if sheet.step is not step:
        raise Conflict("donjon.wrong-step")
    return sheet


class Finish(Deed):
    """Ends creation, from any step, so that a sheet can also be copied in from paper."""

    type = "donjon.finish"

    def run(self, draft: Draft) -> None:
        if hero_sheet(draft, self.character).step is Step.DONE:
            raise Conflict("donjon.wrong-step")
        hero = draft.write_sheet(self.character, step=Step.DONE, sets=(), draws=())
        draft.say(narration.ready(hero.named))
