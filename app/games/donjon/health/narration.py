"""What the journal says of wounds, healing and death."""

from dataclasses import replace

from app.games.donjon.dice import Thrown, rolled_for
from app.games.donjon.tables.fights import RECOVERY
from app.rules.narration import title
from app.world.campaign import Campaign
from app.world.line import Line, Style
from app.world.text import Name, Text, figures

RULE = "donjon.hit-points"
INJURY_ROLL = Text("donjon.do.injury")


def hit_points_rolled(thrown: Thrown, hit_die: int) -> Line:
    return rolled_for(Text("donjon.roll.hp", sides=hit_die), thrown, "donjon.levels")


def wounded(name: Name, lost: int, left: int) -> Line:
    if not lost:
        return Line(Text("donjon.unhurt", name=name), rule="donjon.damage", icon="shield")
    return _changed(Text("donjon.wounded", name=name, n=lost), name, left, "drop")


def damage_taken(name: Name, lost: int, left: int) -> Line:
    return replace(wounded(name, lost, left), style=Style.VERDICT)


def healed(name: Name, regained: int, left: int) -> Line:
    return _changed(Text("donjon.healed", name=name, n=regained), name, left, "heart")


def healed_by_spell(name: Name, regained: int, left: int) -> Line:
    return replace(healed(name, regained, left), style=Style.VERDICT)


def bled(name: Name, left: int) -> Line:
    return _changed(Text("donjon.bled", name=name), name, left, "drop")


def _changed(text: Text, name: Name, left: int, icon: str) -> Line:
    return Line(text, detail=figures(Text("donjon.now-at", n=left), [name]), rule=RULE, icon=icon)


def new_state(name: Name, state: str, gained: int = 0) -> Line:
    icon = "heart" if gained > 0 else "skull"
    return Line(Text(f"donjon.becomes.{state}", name=name), rule=RULE, icon=icon)


def beyond_healing(name: Name) -> Line:
    return Line(Text("refusal.donjon.dead", name=name), rule=RULE, icon="skull")


def revived(name: Name) -> Line:
    return Line(Text("donjon.revived", name=name), rule=RULE, icon="heart")


def untended(name: Name) -> Line:
    return Line(Text("donjon.untended", name=name), rule=RULE, icon="drop")


def recovery_table(campaign: Campaign) -> Line:
    return Line(RECOVERY.cited(campaign), rule=RULE, icon="book")


def injury_risked(name: Name) -> Line:
    return title("donjon.title.injury", "donjon.injury", "broken", name=name)
