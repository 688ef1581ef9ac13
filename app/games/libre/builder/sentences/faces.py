"""The faces that an offer rerolls, as part of a sentence."""

from app.games.libre.builder.sentences.controls import Box, Pick, PickOption, Sentence, group, said
from app.games.libre.formulas.faces import FACES

SIGNS = {"": "is", "<": "under", "<=": "at-most", ">": "over", ">=": "at-least", "!=": "is-not"}
BETWEEN = "between"


def face_picks(at: str, written: str, as_boxes: bool) -> Sentence:
    if as_boxes or not (found := FACES.fullmatch(written)):
        return [Box(said("offer.faces"), {"at": at}, written)]

    def number(part: str) -> Box:
        edit = {"at": at, "span": found.span(part), "number": True}
        return Box(said("offer.face"), edit, found[part])

    face = int(found["first"] or found["low"])
    ways = {way: f"{sign}{face}" for sign, way in SIGNS.items()}
    ways[BETWEEN] = f"{face}..{found['high'] or face + 1}"
    chosen = SIGNS.get(found["sign"], SIGNS[""]) if found["first"] else BETWEEN
    options = (PickOption(faces, said(f"offer.faces.{way}")) for way, faces in ways.items())
    shown, title = said(f"offer.faces.{chosen}"), said("offer.faces.which")
    pick = Pick(title, {"at": at}, ways[chosen], shown, group("", options))
    if found["first"]:
        return [pick, number("first")]
    return [pick, number("low"), said("and"), number("high")]
