"""Fighting one assault, fighting as many as it takes, and leaving the fight."""

from dataclasses import dataclass, replace
from fractions import Fraction

from app.games.xhoromag import terms
from app.games.xhoromag.combat import narration
from app.games.xhoromag.combat.assault import assault, current_skill, enemy_skill
from app.games.xhoromag.combat.fighters import melee_of, write_melee
from app.games.xhoromag.combat.melee import AssaultResult, Melee
from app.games.xhoromag.combat.winning_chance import chances_of
from app.games.xhoromag.destiny.destiny_card import DESTINY_CARD
from app.games.xhoromag.destiny.drawing import DestinyDraw
from app.games.xhoromag.destiny.narration import drawn
from app.games.xhoromag.destiny.zero_privilege import draw_or_take_zero
from app.games.xhoromag.heroine import living_heroine
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.play import Play, Verdict
from app.rules.turns import end_fight
from app.world.character import Character
from app.world.entity import Amount
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Term

MOST_ASSAULTS = 100
"""In one go. Two fighters whose armour stops everything would never be done."""
PRECISION = 10**12


@dataclass(frozen=True, slots=True)
class NextAssault:
    melee: Melee
    zero: bool


def one_assault(play: Play, next_assault: NextAssault) -> None:
    """Under "Combats": draws the number of step 2, and tells what `assault` makes of it."""
    melee, heroine = next_assault.melee, next_assault.melee.heroine
    play.say(narration.assault_begins(melee))
    play.say(narration.advantage(melee, current_skill(heroine), enemy_skill(melee, melee.facing)))
    number = draw_or_take_zero(play, heroine.name, next_assault.zero)  # Step 2
    result = assault(melee, number.face)
    play.conclude(_verdict(result))

    play.say(drawn(heroine.name, number), narration.table_cited(melee))
    play.say(narration.blow(result), *narration.aftermath(result))
    if result.after.outcome:
        play.say(narration.fight_ends(result.after))
    play.at_end(write_melee, melee, result)


def fight_to_the_end(play: Play, start: Melee) -> None:
    """Under "Combats": the same steps, over and over."""
    play.say(narration.fights_on(), narration.table_cited(start))
    melee = start
    for count in range(MOST_ASSAULTS):
        result = assault(melee, play.roll(f"card-{count}", DESTINY_CARD).face)
        play.say(narration.in_brief(result), *narration.aftermath(result))
        melee = result.after
        if melee.outcome:
            break
    play.say(narration.fought_on(melee))
    play.at_end(write_melee, start, result)


def _verdict(result: AssaultResult) -> Verdict:
    if result.blow is None:
        return Verdict("tie")
    return Verdict("win" if result.cell > 0 else "lose", result.cell, result.blow.damage)


class Assault(DestinyDraw[NextAssault]):
    """Fights one assault against the enemy whom she faces."""

    type = "xhoromag.assault"
    inputs = NextAssault
    rule = staticmethod(one_assault)

    modifier: Amount = 0
    """Added to her Skill, for this assault alone."""

    def run(self, draft: Draft) -> NextAssault:
        melee = _melee_under_way(draft, self.heroine(draft))
        if self.modifier:
            skill = (*melee.heroine.training, Term(terms.MODIFIER, self.modifier))
            melee = replace(melee, heroine=replace(melee.heroine, training=skill))
        return NextAssault(melee, self.zero)


class FightOn(Action[Melee]):
    """Fights to the end, or to the limit, and 100 assaults at most.

    The table draws every number itself, and spends no privilege. Its odds are those of the whole
    fight, against one enemy only, where `tie` means that both still stand.
    """

    type = "xhoromag.fight-on"
    inputs = Melee
    rule = staticmethod(fight_to_the_end)

    def run(self, draft: Draft) -> Melee:
        return _melee_under_way(draft, living_heroine(draft, self.character))

    @classmethod
    def odds(cls, melee: Melee, /) -> Odds | None:
        """Rounded, since the true fractions run to hundreds of digits."""
        chances = chances_of(melee) if len(melee.standing) == 1 else None
        if chances is None:
            return None
        floats = {"win": chances.win, "tie": chances.tie, "lose": chances.lose}
        parts = {outcome: round(chance * PRECISION) for outcome, chance in floats.items()}
        parts[max(parts, key=parts.__getitem__)] += PRECISION - sum(parts.values())
        return Odds({Verdict(name): Fraction(part, PRECISION) for name, part in parts.items()})


class Leave(Deed):
    """Ends the fight where it stands, as when she flees. Its enemies are removed."""

    type = "xhoromag.leave"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if draft.campaign.fight is None:
            raise Conflict("xhoromag.no-enemy")
        end_fight(draft)


def _melee_under_way(draft: Draft, heroine: Character) -> Melee:
    melee = melee_of(draft.campaign, heroine)
    if melee is None or not melee.standing:
        raise Conflict("xhoromag.no-enemy")
    if melee.outcome:
        raise Conflict("xhoromag.fight-over")
    return melee
