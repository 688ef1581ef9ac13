"""The wording of what mutual aid asks."""

from app.games.ruines.rolls.values.contest import Contest
from app.world.text import Text
from app.world.waiting.question import Option, Prompt, Share


def whom_to_aid(giver: Contest, failed: dict[str, Contest]) -> Prompt:
    """By default the margin goes to those who came nearest."""
    margin = spare = giver.margin
    shares = []
    for id, result in sorted(failed.items(), key=lambda pair: -pair[1].margin):
        need = -result.margin
        label = Text("ruines.aid-share", name=result.actor.name, n=need)
        shares.append(Share(id, label, min(need, margin), min(need, max(0, spare))))
        spare -= need
    keep = Option("keep", Text("ruines.aid-keep"), icon="close")
    give = Option(
        "give", Text("ruines.aid-give"), icon="user", shares=tuple(shares), at_most=margin
    )
    asked = Text("ruines.aid-ask", n=margin)
    return Prompt(giver.actor.id, asked, (keep, give), "ruines.mutual-aid")
