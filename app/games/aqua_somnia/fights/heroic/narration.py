"""What the journal says of heroic abilities."""

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.narration import verdict
from app.games.aqua_somnia.terms import Feat
from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text, Words

RULE = "aqua-somnia.heroic"
UNNAMED = Text("aqua-somnia.do.heroic")
HEROIC_DIE = Text("aqua-somnia.heroic.die")
WORKS = verdict(Text("aqua-somnia.heroic.works"), RULE, slot="heroic")
FAILS = verdict(Text("aqua-somnia.heroic.fails"), RULE, slot="heroic")
STRAIN = note("aqua-somnia.heroic.strain", RULE, "flame")


def unleashes(name: Name, ability: Words) -> Line:
    return title("aqua-somnia.title.heroic", RULE, "star", name=name, what=ability)


def effect_name(ability: Words) -> Text:
    return Text("plain", text=ability)


def takes_effect(feat: Feat, bearer: Name, extent: int) -> Line:
    return note(f"aqua-somnia.feat.{feat}.told", RULE, "star", name=bearer, n=extent)


def drawback(name: Name) -> Line:
    return note("aqua-somnia.heroic.drawback", RULE, "broken", name=name)


def renewed(name: Name, rule: str) -> Line:
    return note("aqua-somnia.heroic.renewed", rule, "star", name=name)


def resists(name: Name, ailment: Condition) -> Line:
    return title(f"aqua-somnia.title.resist.{ailment}", RULE, "broken", name=name)


def shakes_off(name: Name) -> Line:
    return note("aqua-somnia.shaken-off", RULE, "broken", name=name)


def poison_bites(name: Name) -> Line:
    return note("aqua-somnia.poison.bites", RULE, "flask", name=name)


def turns_back(name: Name, attacker: Name) -> Line:
    return note("aqua-somnia.turned-back", RULE, "eye", name=name, target=attacker)
