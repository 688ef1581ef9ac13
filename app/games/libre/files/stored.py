"""A design that has not come through the reader: another campaign's, or an archive's."""

from pydantic import JsonValue, ValidationError

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.checks.blueprint import faults_in
from app.games.libre.dice.editing import check_die_name
from app.games.libre.dice.faces import read_faces, written_faces
from app.games.libre.files.kept import kept_in
from app.games.libre.ready_heroes import ready_heroes_of
from app.games.libre.replacing import replace_blueprint
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.refusal import Conflict, Invalid


def copy_blueprint(draft: Draft, key: str, stored: JsonValue) -> None:
    replace_blueprint(draft, Blueprint.model_validate(stored))


def check_design(campaign: Campaign) -> None:
    """Raises `Conflict` for one that no command could have saved."""
    try:
        blueprint = blueprint_of(campaign)
        ready_heroes_of(campaign)
        kept_in(campaign)
        for place, die in enumerate(blueprint.dice):
            check_die_name(die.name, list(blueprint.dice[:place]))
            read_faces(written_faces(die))
    except (ValidationError, Invalid):
        raise Conflict("libre.damaged-design") from None
    if next(faults_in(blueprint), None):
        raise Conflict("libre.damaged-design")
