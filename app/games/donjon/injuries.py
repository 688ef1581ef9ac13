"""Each fall into a coma may leave a lasting injury."""

from app.games.donjon.dice import Thrown, title
from app.games.donjon.gifts import modifying
from app.games.donjon.profile import Profile
from app.games.donjon.tables.fights import INJURIES
from app.games.donjon.tables.making import NOTHING
from app.games.donjon.tables.rolling import Lot, cast_lot, lot_on, tell_result
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.rolls.calls import call_for
from app.world.campaign import Campaign
from app.world.effect import Effect, Modifier
from app.world.text import Text

RULE = "donjon.injury"
INJURED = "injured"
OURS = "ours"
"""What an injury's effect remembers, if it came from a row of our making."""


def risk_injury(draft: Draft, victim: Profile) -> None:
    """A step would lapse while its character is deciding something else, so the roll is owed."""
    roll = RollInjury(character=victim.id)
    if any(victim.id in pause.cast for pause in draft.campaign.pauses.values()):
        call_for(draft, roll)
    else:
        draft.then(roll)


def injury(play: Play, lot: Lot) -> None:
    play.say(title("donjon.title.injury", RULE, "broken", name=lot.name))
    play.at_end(_suffer, lot.name.character, cast_lot(play, "injury", lot))


def _suffer(draft: Draft, character: str, thrown: Thrown) -> None:
    row = INJURIES.row_for(draft.campaign, thrown.total)
    target, amount = str(row.cells["target"]), row.number("amount")
    name = tell_result(draft, INJURIES, row, thrown, modifying(target, amount))
    if target != NOTHING:
        lasting = Effect(
            id=draft.new_id(),
            character=draft.character(character).id,
            condition=INJURED,
            name=name,
            modifiers=(Modifier(target=target, amount=amount),),
            about=OURS if INJURIES.is_ours(draft.campaign, row) else "",
        )
        draft.put(lasting)


class RollInjury(Action[Lot]):
    type = RULE
    access = Access.REFEREE
    inputs = Lot
    rule = staticmethod(injury)

    def summary(self, campaign: Campaign) -> Text:
        return Text("donjon.do.injury")

    def run(self, draft: Draft) -> Lot:
        return lot_on(draft.campaign, INJURIES, draft.character(self.character).named)
