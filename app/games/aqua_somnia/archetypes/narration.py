"""What the journal says of archetypes, stances, familiars and fetishes."""

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.narration import secret_note
from app.games.aqua_somnia.terms import Archetype, Bond
from app.rules.narration import note, title
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name, Text

RULE = "aqua-somnia.fetish"
STANCE_ICONS = {
    Condition.TAUNTING: "flag",
    Condition.BODYGUARD: "shield",
    Condition.LINKED: "ring",
    Condition.BLOOD_FOR_BLOOD: "drop",
}
CREATURE_TRAIT = Text("aqua-somnia.creature.trait")
MORE_DICE = Text("aqua-somnia.fetish.more")


def archetype_taken(one: Character, archetype: Archetype) -> Line:
    line = note if one.is_hero else secret_note
    return line(
        "aqua-somnia.archetype-taken",
        "aqua-somnia.archetypes",
        "quill",
        name=one.named,
        archetype=archetype.label,
    )


def stance_taken(name: Name, stance: Condition, rule: str) -> Line:
    return note(
        f"aqua-somnia.stance.{stance}", rule, STANCE_ICONS[stance], name=name, stance=stance.label
    )


def stance_dropped(name: Name, stance: Condition, rule: str) -> Line:
    return note(
        "aqua-somnia.stance.dropped", rule, STANCE_ICONS[stance], name=name, stance=stance.label
    )


def lends_die(monk: Name, ally: Name) -> Line:
    return note("aqua-somnia.die-lent", "aqua-somnia.monk", "ring", name=monk, target=ally)


def gives(name: Name, target: Name, gift: str, amount: int, rule: str) -> Line:
    return note(f"aqua-somnia.gave.{gift}", rule, "drop", name=name, target=target, n=amount)


def gm_declines(name: Name, rule: str) -> Line:
    return note("aqua-somnia.gm-declines", rule, "close", name=name)


def creature_icon(bond: Bond) -> str:
    return "bolt" if bond is Bond.SUMMONED else "paw"


def ask_familiar(name: Name, familiar: str) -> Text:
    return Text("aqua-somnia.familiar.ask", name=name, familiar=familiar)


def familiar_taken(name: Name, familiar: Name) -> Line:
    return note(
        "aqua-somnia.familiar.taken", "aqua-somnia.familiar", "paw", name=name, familiar=familiar
    )


def ask_fetish(name: Name, fetish: str) -> Text:
    return Text("aqua-somnia.fetish.ask", name=name, card=fetish)


def makes_a_fetish(name: Name, fetish: str) -> Line:
    return title("aqua-somnia.title.make-fetish", RULE, "gem", name=name, card=fetish)


def repairs(name: Name, fetish: str) -> Line:
    return title("aqua-somnia.title.repair", RULE, "hammer", name=name, card=fetish)


def refills(name: Name, fetish: str) -> Line:
    return title("aqua-somnia.title.refill", RULE, "hammer", name=name, card=fetish)


def fetish_damaged(name: Name, fetish: str) -> Line:
    return note("aqua-somnia.fetish.damaged", RULE, "broken", name=name, card=fetish)


def fetish_refilled(fetish: str, dice: int) -> Line:
    return note("aqua-somnia.fetish.refilled", RULE, "gem", card=fetish, n=dice)
