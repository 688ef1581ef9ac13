"""Reads a whole file, or refuses it with the place and the cause of its first fault."""

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.checks.blueprint import faults_in
from app.games.libre.dice.editing import check_die_name
from app.games.libre.files.entries import Entries
from app.games.libre.files.faults import FileFault, at, raise_first, refusal_of, wrong
from app.games.libre.files.game_file import GameFile
from app.games.libre.files.languages import Wording
from app.games.libre.files.layout import FORMAT, READY, RULES, WHOLE, TableLayout
from app.games.libre.files.ready_content import game_file_of
from app.games.libre.files.tables import check_keys, fields_of
from app.rules.hooks.files import Document
from app.world.refusal import Invalid

LONGEST_RULES = 750_000
"""In characters, as they are stored. They are parsed in one call, during which no table plays."""


def read_file(document: Document, language: str) -> GameFile:
    _check_format(document.get("format"))
    try:
        with at():
            check_keys({key: None for key in document if key != "format"}, WHOLE)
            blueprint, wording = _blueprint(document, language), Wording(language)
            entries = Entries.model_validate(_part(document, READY, wording))
            return game_file_of(blueprint, entries, wording)
    except FileFault as error:
        raise refusal_of(document, error.found) from None


def _check_format(given: object) -> None:
    """First of all, since a newer format may have keys that this one lacks."""
    if isinstance(given, int | float) and given > FORMAT:
        raise Invalid("libre.newer-format", format=str(given), known=FORMAT)
    if type(given) is not int or given != FORMAT:
        raise Invalid("libre.no-format", known=FORMAT)


def _blueprint(document: Document, language: str) -> Blueprint:
    wording = Wording(language)
    blueprint = Blueprint.model_validate(_part(document, RULES, wording))
    if not blueprint.name:
        raise wrong("invalid.empty", "name")
    if wording.translations:
        blueprint = blueprint.but(language=language, translations=wording.translations)
    if len(blueprint.to_text()) > LONGEST_RULES:
        raise wrong("libre.file.too-long", limit=LONGEST_RULES)
    for place, die in enumerate(blueprint.dice):
        with at("dice", place, "name"):
            check_die_name(die.name, list(blueprint.dice[:place]))
    raise_first(faults_in(blueprint))
    return blueprint


def _part(document: Document, layout: TableLayout, wording: Wording) -> Document:
    keys = layout.keys
    return fields_of({key: document[key] for key in document if key in keys}, layout, wording)
