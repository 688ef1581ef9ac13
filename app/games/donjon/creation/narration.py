"""What the journal says while a hero is made."""

from app.games.donjon.dice import Thrown, rolled_for
from app.games.donjon.effects import modifier_text
from app.games.donjon.sheet import Alignment, Characteristic, HeroClass
from app.rules.narration import title
from app.world.line import Line, Style
from app.world.text import Name, Text

RULE = "donjon.creation"


def sets_begin(hero: Name) -> Line:
    return title("donjon.title.scores", RULE, "die", name=hero)


def set_rolled(which: int, rolls: list[Thrown]) -> Line:
    sums = ", ".join(str(roll.total) for roll in rolls)
    return Line(Text("donjon.set.rolled", n=which, sums=sums), icon="die")


def set_kept(hero: Name, which: int) -> Line:
    return Line(Text("donjon.set.kept", name=hero, n=which), rule=RULE, icon="check")


def score_assigned(hero: Name, characteristic: Characteristic) -> Line:
    return Line(Text("character.edited", name=hero, field=characteristic.label), Style.QUIET)


def score_adjusted(characteristic: Characteristic, amount: int) -> Line:
    return Line(modifier_text(characteristic, amount), rule=RULE, icon="quill")


def class_chosen(hero: Name, hero_class: HeroClass) -> Line:
    return title("donjon.title.class", RULE, "star", name=hero, calling=hero_class.label)


def wealth_rolled(gold: Thrown) -> Line:
    return rolled_for(Text("donjon.roll.gold"), gold, RULE)


def alignment_rolled(d6: Thrown, result: Alignment) -> Line:
    return rolled_for(Text("donjon.roll.alignment", it=result.label), d6, RULE)


def ready(hero: Name) -> Line:
    return Line(Text("donjon.ready", name=hero), rule=RULE, icon="check")
