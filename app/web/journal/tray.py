"""The dice at hand, and the odds of what is being typed."""

from dataclasses import dataclass

from babel.numbers import format_decimal

from app.dice.distribution import distribution
from app.dice.histogram import Bucket, bars
from app.dice.notation import MAX_LENGTH
from app.dice.spelling import Vocabulary, plain_name
from app.dice.weights import TooCostly
from app.i18n.language import language
from app.referee.commands.chat.chat_dice import ACTION, WHISPER, TypedRoll, slash_roll
from app.referee.commands.chat.messages import only_character
from app.referee.view.seat_view import View
from app.rules.rolls.expressions import reading
from app.world.refusal import Invalid
from app.world.seats.saved_roll import SavedRoll
from app.world.text import Text

USUAL = ("d4", "d6", "d8", "d10", "d12", "d20", "d100")


@dataclass(frozen=True, slots=True)
class Forecast:
    summary: Text
    """The range and the mean, or why there are none."""
    bars: tuple[Bucket, ...] = ()
    reading: Text | None = None


def vocabulary(view: View, voice: str) -> Vocabulary:
    """Only a sheet that the seat plays lends its `@values`."""
    is_own = any(one.id == voice for one in view.mine)
    sheet = voice if is_own else only_character(view.campaign, view.seat)
    return view.game.dice.vocabulary(view.campaign, sheet)


def own_dice(names: Vocabulary, lang: str) -> dict[str, str]:
    """The game's dice, each with the one of its names that the reader would type."""
    found: dict[str, str] = {}
    for name, shape in names.dice.items():
        [label, *_] = language(lang).messages.get(f"die.{shape.name}", [""])
        if shape.name not in found or plain_name(name) in plain_name(label).split():
            found[shape.name] = name
    return found


def forecast(text: str, names: Vocabulary, lang: str) -> Forecast:
    typed = slash_roll(text) or TypedRoll(text)
    if not typed.expression.strip() or WHISPER.match(text) or ACTION.match(text):
        return Forecast(Text("chat.hint"))
    try:
        node = typed.parsed("text", names)
        odds = distribution(node)
    except Invalid as refusal:
        return Forecast(refusal.text)
    except TooCostly:
        return Forecast(Text("dice.too-costly"))
    mean = format_decimal(float(odds.mean), "#,##0.##", language(lang).locale).replace("-", "−")
    summary = Text(
        "chat.odds",
        least="−∞" if odds.least is None else odds.least,
        most="∞" if odds.most is None else odds.most,
        mean=mean,
    )
    return Forecast(summary, tuple(bars(odds)), reading(node))


def as_typed(roll: SavedRoll) -> str:
    """Its name goes with it as a comment, for the journal to show."""
    prefix = f"/{roll.to}roll"
    named = f"{roll.expr} # {roll.name}"
    return f"{prefix} {named if '#' not in roll.expr and len(named) < MAX_LENGTH else roll.expr}"
