"""What becomes of a sheet when it lacks a field, is edited, is shown, or goes in the bestiary."""

from collections.abc import Mapping

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.fields.own_fields import own_field, own_fields
from app.games.libre.fields.values import check_new_numbers, check_number
from app.games.libre.formulas.profile import profile
from app.games.libre.gauges.limits import check_typed_gauge
from app.games.libre.sheet import DOWN, Sheet, completed, is_complete, sheet_of, with_sheet
from app.games.libre.shelved import shelved_to_review
from app.rules.draft import Draft
from app.rules.hooks.sheets import OwnField, SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json, parsed
from app.world.journal.change import Path, value_at


class LibreSheets(SheetRules):
    def check_edit(self, draft: Draft, character: Character, path: Path, /) -> None:
        check_number(blueprint_of(draft.campaign), path, value_at(character.sheet, path), "value")
        check_typed_gauge(draft, character, path)

    def check_new(self, campaign: Campaign, sheet: Json, replaced: Json, within: str, /) -> None:
        new, old = parsed(Sheet, sheet), Sheet.model_validate(replaced)
        check_new_numbers(blueprint_of(campaign), new, old, within)

    def own_fields(self, campaign: Campaign, /) -> Mapping[Path, OwnField]:
        return own_fields(blueprint_of(campaign))

    def own_field(self, campaign: Campaign, character: Character, path: Path, /) -> OwnField | None:
        return own_field(blueprint_of(campaign), sheet_of(character), path)

    def veiled(self, campaign: Campaign, character: Character, /) -> Json:
        """It says only whether the character still stands."""
        blueprint, is_down = blueprint_of(campaign), profile(campaign, character).is_down
        numbers = {DOWN: int(is_down)} if blueprint.down else {}
        if health := blueprint.health_of(character):
            numbers |= {health.name: int(not is_down), health.max_name: 1}
        return Sheet(numbers=numbers).to_json()

    def shared(self, campaign: Campaign, character: Character, /) -> Json:
        """Without its long texts, or those set aside, which may have been long ones."""
        sheet, blueprint = sheet_of(character), blueprint_of(campaign)
        short = {field.name for field in blueprint.of_kind(FieldKind.TEXT)}
        kept = (name for name in sheet.texts if name in blueprint.texts)
        return sheet.but(texts={n: sheet.texts[n] if n in short else "" for n in kept}).to_json()

    def rested_in(self, campaign: Campaign, character: Character, /) -> Json:
        """Each gauge is back where it began."""
        sheet, gauges = sheet_of(character), blueprint_of(campaign).gauges.values()
        kept = (gauge for gauge in gauges if gauge.max_name in sheet.numbers)
        fresh = {each.name: 0 if each.empty else sheet.numbers[each.max_name] for each in kept}
        return sheet.but(numbers=sheet.numbers | fresh).to_json()


def complete_sheets(draft: Draft) -> None:
    """Every sheet has every field, wherever it came from and whenever the field was added."""
    blueprint = blueprint_of(draft.campaign)
    sheets = ((one, sheet_of(one)) for one in (*draft.campaign.cast, *shelved_to_review(draft)))
    draft.put_all(
        with_sheet(one, completed(blueprint, sheet))
        for one, sheet in sheets
        if not is_complete(blueprint, sheet)
    )
