"""What the journal says of symbiotes, berserkers and shapeshifters."""

from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text

RULE = "aqua-somnia.archetypes"
FRENZY_TURNS = Text("aqua-somnia.frenzy.turns")


def ask_host(symbiote: Name) -> Text:
    return Text("aqua-somnia.host.ask", name=symbiote)


def invades(symbiote: Name, host: Name) -> Line:
    return title("aqua-somnia.title.invade", RULE, "eye", name=symbiote, target=host)


def welcomed(symbiote: Name, host: Name) -> Line:
    return note("aqua-somnia.host.welcomes", RULE, "eye", name=symbiote, host=host)


def overcomes(symbiote: Name, host: Name) -> Line:
    return note("aqua-somnia.host.overcome", RULE, "eye", name=symbiote, host=host)


def rejected(symbiote: Name, host: Name) -> Line:
    return note("aqua-somnia.host.rejects", RULE, "close", name=symbiote, host=host)


def leaves_host(symbiote: Name, host: Name) -> Line:
    return note("aqua-somnia.host.left", RULE, "eye", name=symbiote, host=host)


def goes_berserk(name: Name) -> Line:
    return title("aqua-somnia.title.frenzy", "aqua-somnia.berserker", "flame", name=name)


def shrugs_off(name: Name) -> Line:
    return note("aqua-somnia.frenzy.shrugs", "aqua-somnia.berserker", "flame", name=name)


def changes_form(name: Name) -> Line:
    return note("aqua-somnia.shifted", RULE, "wolf", name=name)


def changes_back(name: Name) -> Line:
    return note("aqua-somnia.shifted-back", RULE, "user", name=name)


def loses_control(name: Name, rule: str) -> Line:
    return note("aqua-somnia.amok", rule, "flame", name=name)


def goes_for(name: Name, prey: Name, rule: str) -> Line:
    return note("aqua-somnia.prey", rule, "aim", name=name, target=prey)
