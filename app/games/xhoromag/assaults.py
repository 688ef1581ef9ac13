"""One assault, or as many as it takes."""

from dataclasses import dataclass, replace
from fractions import Fraction

from app.games.xhoromag import telling
from app.games.xhoromag.chances import chances_of
from app.games.xhoromag.destiny import CARD, Drawing, draw, drawn, living_heroine
from app.games.xhoromag.fighters import melee_of
from app.games.xhoromag.melee import Melee, blows
from app.games.xhoromag.reading import Drawn, keep, reading_of
from app.games.xhoromag.sheet import sheet_of, write
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.rules.play import Play, Verdict
from app.world.character import Character
from app.world.entity import Amount
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.text import Term, Text

MOST_ASSAULTS = 100
"""In one go. Two fighters whose armour stops everything would never be done."""
PRECISION = 10**12


@dataclass(frozen=True, slots=True)
class Clash:
    melee: Melee
    zero: bool


class Assault(Drawing[Clash]):
    type = "xhoromag.assault"
    inputs = Clash

    modifier: Amount = 0

    def run(self, draft: Draft) -> Clash:
        melee = _under_way(draft, self.heroine(draft))
        if self.modifier:
            asked = Term(Text("xhoromag.term.modifier"), self.modifier)
            heroine = replace(melee.heroine, training=(*melee.heroine.training, asked))
            melee = replace(melee, heroine=heroine)
        return Clash(melee, self.zero)

    @staticmethod
    def rule(play: Play, clash: Clash, /) -> None:
        melee, heroine = clash.melee, clash.melee.heroine
        title = Text("xhoromag.assault", n=melee.fought + 1, name=melee.enemy.name)
        play.say(Line(title, Style.TITLE, rule=telling.RULE), telling.advantage(melee))
        number = draw(play, heroine.name, clash.zero)
        cell, after = melee.cell(number.face), melee.after(number.face)
        outcome = "win" if cell > 0 else "lose" if cell else "tie"
        play.conclude(Verdict(outcome, cell, sum(blows(cell, heroine, melee.enemy))))
        play.say(drawn(heroine.name, number, Text("xhoromag.card.range")), telling.source(melee))
        play.say(telling.verdict(melee, number.face), *telling.aftermath(melee, after))
        if after.outcome:
            play.say(Line(telling.ending(after), icon="flag"))
        play.at_end(_settle, melee, after, Drawn(advantage=melee.advantage, number=number.face))


class FightOn(Action[Melee]):
    """The table draws every number itself, and spends no privilege."""

    type = "xhoromag.fight-on"
    inputs = Melee

    def run(self, draft: Draft) -> Melee:
        return _under_way(draft, living_heroine(draft, self.character))

    @staticmethod
    def rule(play: Play, start: Melee, /) -> None:
        play.say(Line(Text("xhoromag.fight-on"), Style.TITLE), telling.source(start))
        melee = start
        for turn in range(MOST_ASSAULTS):
            number = play.roll(f"card-{turn}", CARD).face
            before, melee = melee, melee.after(number)
            play.say(telling.in_brief(before, number), *telling.aftermath(before, melee))
            if melee.outcome:
                break
        left = Text("xhoromag.left", name=melee.heroine.name, n=melee.heroine.endurance)
        play.say(Line(telling.ending(melee), Style.VERDICT, left, telling.RULE))
        play.at_end(_settle, start, melee, Drawn(advantage=before.advantage, number=number))

    @classmethod
    def odds(cls, melee: Melee, /) -> Odds | None:
        """Against one enemy only. The true fractions run to hundreds of digits."""
        chances = None if melee.standing[1:] else chances_of(melee)
        if chances is None:
            return None
        floats = {"win": chances.win, "tie": chances.tie, "lose": chances.lose}
        parts = {outcome: round(chance * PRECISION) for outcome, chance in floats.items()}
        parts[max(parts, key=parts.__getitem__)] += PRECISION - sum(parts.values())
        return Odds({Verdict(name): Fraction(part, PRECISION) for name, part in parts.items()})


def _under_way(draft: Draft, heroine: Character) -> Melee:
    melee = melee_of(draft.campaign, heroine)
    if melee is None or not melee.standing:
        raise Conflict("xhoromag.no-enemy")
    if melee.outcome:
        raise Conflict("xhoromag.fight-over")
    return melee


def _settle(draft: Draft, before: Melee, after: Melee, last: Drawn) -> None:
    """Takes off what was lost, since a sheet may have changed while a number was being typed."""
    for was, now in zip(
        (before.heroine, *before.enemies), (after.heroine, *after.enemies), strict=True
    ):
        if one := draft.campaign.characters.get(now.name.character):
            sheet, lost = sheet_of(one), was.endurance - now.endurance
            wounds = min(999, sheet.wounds + now.wounds - was.wounds)
            write(draft, one.id, endurance=max(0, sheet.endurance - lost), wounds=wounds)
    if fight := draft.campaign.fight:
        facing = after.enemy.name.character
        draft.put(fight.but(turn=facing if facing in fight.order else ""))
        fought = reading_of(draft.campaign).fought + after.fought - before.fought
        # Everyone sees the lit cell, and its advantage would tell a veiled enemy's Habileté.
        telltale = any(enemy.name.veiled or enemy.name.secret for enemy in before.enemies)
        keep(draft, fought=fought, arrows=0, drawn=None if telltale else last)
