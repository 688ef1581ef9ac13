"""A message as HTML: its Markdown, with the total of each `[[roll]]` where it was typed."""

import re

from markupsafe import Markup

from app.referee.commands.chat.chat_dice import inline_rolls, outcome_of
from app.web.rendering.markdown import markdown
from app.world.line import Line
from app.world.text import Text

MARK = "\ue010"
"""A private character, which holds a roll's place while the Markdown is read."""
PLACE = re.compile(rf"{MARK}(\d+){MARK}")
INLINE = Markup('<span class="inline-roll"><small>{}</small> <b>{}</b></span>')


def speaker(line: Line) -> Text:
    """What comes before the words."""
    return Text(line.text.key, **{**line.text.params, "words": ""})


def spoken(line: Line, beside: list[Line]) -> Markup:
    """A blind roll's line is not among those `beside` a player's, so its total reads `?`."""
    text = str(line.text.params["words"]).replace(MARK, "\N{REPLACEMENT CHARACTER}")
    rolls, totals = inline_rolls(text), [outcome_of(each) for each in beside if each.roll]
    for index, roll in reversed(list(enumerate(rolls))):
        text = f"{text[: roll.start - 2]}{MARK}{index}{MARK}{text[roll.end + 2 :]}"
    drawn = {
        str(index): INLINE.format(roll.expression, total)
        for index, (roll, total) in enumerate(zip(rolls, totals or "?" * len(rolls), strict=False))
    }
    html = markdown(text, headings=False)
    return Markup(PLACE.sub(lambda place: drawn.get(place[1], ""), html))
