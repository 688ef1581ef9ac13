"""No value is entered past its maximum. The models allow it, so that any stored sheet opens."""

from app.referee.validation import validated
from app.rules.game import Game
from app.rules.gauged import Gauged
from app.world.character import Character, Side
from app.world.entity import Json, parsed
from app.world.journal.change import Path
from app.world.refusal import Invalid


def checked_sheet(game: Game, side: Side, body: Json, within: str) -> Json:
    """Raises `Invalid`. A maximum that is left out rises to the value that is given."""
    sheet = validated(game.sheet(side), body, within)
    if not isinstance(sheet, Gauged) or not (overfull := sheet.overfull()):
        return sheet.to_json()
    for name, most in overfull.items():
        if f"{name}_max" in body:
            raise Invalid("over-maximum", field=f"{within}.{name}", most=most)
    raised = {f"{name}_max": body[name] for name in overfull}
    return validated(game.sheet(side), {**body, **raised}, within).to_json()


def check_gauge(game: Game, character: Character, path: Path) -> None:
    """Raises `Invalid` if the field of the sheet that was just edited is past its maximum."""
    sheet = parsed(game.sheet(character.side), character.sheet)
    if isinstance(sheet, Gauged) and (most := sheet.overfull().get(path[0])) is not None:
        raise Invalid("over-maximum", field="value", most=most)
