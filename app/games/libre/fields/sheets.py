"""What becomes of a sheet when it lacks a field, is edited, is shown, or goes in the bestiary."""

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import MAX_SUFFIX, FieldKind
from app.games.libre.formulas.profile import profile
from app.games.libre.gauges.limits import check_typed_gauge
from app.games.libre.sheet import DOWN, Sheet, completed, sheet_of, with_sheet
from app.games.libre.shelved import shelved_to_review
from app.rules.draft import Draft
from app.rules.hooks.sheets import OwnField, SheetRules
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json
from app.world.journal.change import Path


class LibreSheets(SheetRules):
    check_edit = staticmethod(check_typed_gauge)

    def own_fields(self, campaign: Campaign, /) -> dict[Path, OwnField]:
        blueprint = blueprint_of(campaign)
        numbers, texts = blueprint.numbers.items(), blueprint.texts.items()
        return {
            **{("numbers", name): OwnField(label) for name, label in numbers},
            **{("texts", name): OwnField(label, is_number=False) for name, label in texts},
        }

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

    def rested(self, character: Character, /) -> Json:
        sheet = sheet_of(character)
        full = {name: sheet.numbers.get(name + MAX_SUFFIX, n) for name, n in sheet.numbers.items()}
        return sheet.but(numbers=full).to_json()


def complete_sheets(draft: Draft) -> None:
    """Every sheet has every field, wherever it came from and whenever the field was added."""
    blueprint = blueprint_of(draft.campaign)
    numbers, texts = blueprint.numbers.keys(), blueprint.texts.keys()
    sheets = ((one, sheet_of(one)) for one in (*draft.campaign.cast, *shelved_to_review(draft)))
    draft.put_all(
        with_sheet(one, completed(blueprint, sheet))
        for one, sheet in sheets
        if not (numbers <= sheet.numbers.keys() and texts <= sheet.texts.keys())
    )
