"""What the journal says of skills, and what it asks the GM."""

from app.rules.narration import title
from app.world.character import Character
from app.world.line import GM, Line, Style
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt, Share

RULE = "escarmouche.skill-test"
UNTRAINED = Text("escarmouche.test.untrained")


def test_summary(skill: str, level: int) -> Text:
    return Text("escarmouche.test.summary", skill=skill or UNTRAINED, n=level)


def test_begins(roller: Name, summary: Text) -> Line:
    return title("escarmouche.test.title", RULE, "die", name=roller, test=summary)


def succeeds(roller: Name, margin: int) -> Line:
    return Line(Text("escarmouche.test.win", name=roller), Style.VERDICT, rule=RULE, margin=margin)


def fails(roller: Name, margin: int) -> Line:
    return Line(Text("escarmouche.test.lose", name=roller), Style.VERDICT, rule=RULE, margin=margin)


def fails_seriously(roller: Name) -> Line:
    return Line(Text("escarmouche.test.fumble", name=roller), Style.VERDICT, rule=RULE)


def consequence_question(roller: Name) -> Prompt:
    points = Share("points", Text("escarmouche.field.hit_points"), most=99, default=1)
    options = (
        Option("wound", Text("escarmouche.mishap.wound"), icon="drop", shares=(points,)),
        Option("story", Text("escarmouche.mishap.story"), icon="quill"),
    )
    return Prompt("", Text("escarmouche.mishap.ask", name=roller), options, RULE, minor=True)


def consequence_is_told(roller: Name) -> Line:
    return Line(Text("escarmouche.mishap.told", name=roller), rule=RULE)


def skill_set(one: Character, skill: str, score: int | None, sender: str) -> Line:
    if score is None:
        told = Text("escarmouche.skill.forgotten", name=one.named, skill=skill)
    else:
        told = Text("escarmouche.skill.set", name=one.named, skill=skill, n=score)
    return Line(told, icon="quill", audience=None if one.is_hero else (GM, sender))
