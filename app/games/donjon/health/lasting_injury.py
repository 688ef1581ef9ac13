"""Each fall into a coma may leave a lasting injury, from the d10 of `tables/injuries.py`."""

from app.games.donjon.dice import Thrown
from app.games.donjon.effects import modifier_text
from app.games.donjon.health import narration
from app.games.donjon.tables.columns import NOTHING
from app.games.donjon.tables.injuries import INJURIES
from app.games.donjon.tables.rolling import (
    TableDie,
    die_of,
    result_name,
    roll_on_table,
    tell_result,
)
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.rolls.calls import call_for
from app.world.campaign import Campaign
from app.world.effect import Effect, Modifier
from app.world.text import Text

INJURED = "injured"
FROM_OUR_TABLE = "ours"
"""What an injury's effect is `about`, if it came from a row of our making."""


def lasting_injury(play: Play, die: TableDie) -> None:
    """« Règle sur la vie/santé ». The die is a d10, unless the GM changes the table."""
    play.say(narration.injury_risked(die.name))
    thrown = roll_on_table(play, "injury", die)
    play.at_end(suffer_injury, die.name.character, thrown)


def suffer_injury(draft: Draft, hero: str, thrown: Thrown) -> None:
    row = INJURIES.row_for(draft.campaign, thrown.total)
    target, amount = str(row.cells["target"]), row.number("amount")
    tell_result(draft, INJURIES, row, thrown, modifier_text(target, amount))
    if target == NOTHING.value:
        return
    # Ruling: it lasts until the GM lifts it.
    injury = Effect(
        id=draft.new_id(),
        character=draft.character(hero).id,
        condition=INJURED,
        name=result_name(draft, row),
        modifiers=(Modifier(target=target, amount=amount),),
        about=FROM_OUR_TABLE if INJURIES.is_ours(draft.campaign, row) else "",
    )
    draft.put(injury)


def risk_injury(draft: Draft, hero: str) -> None:
    """The die is rolled at once. A hero who is held up by a question is asked to roll it later."""
    roll = RollInjury(character=hero)
    is_in_a_question = any(hero in pause.cast for pause in draft.campaign.pauses.values())
    if is_in_a_question:
        call_for(draft, roll)
    else:
        draft.then(roll)


class RollInjury(Action[TableDie]):
    type = "donjon.injury"
    access = Access.REFEREE
    inputs = TableDie
    rule = staticmethod(lasting_injury)

    def summary(self, campaign: Campaign) -> Text:
        return narration.INJURY_ROLL

    def run(self, draft: Draft) -> TableDie:
        return die_of(draft.campaign, INJURIES, draft.character(self.character).named)
