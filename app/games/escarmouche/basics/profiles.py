"""Starting numbers. The book gives none, so they are a table of ours that the GM can rewrite."""

from app.games.escarmouche.basics import narration
from app.games.escarmouche.equipment.coins import COPPER
from app.games.escarmouche.sheet import MOST_SKILLS, Sheet, read_skills, sheet_of
from app.rules.cards.money import credit
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.tables import NumberColumn, Row, TableKind, WordsColumn
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Invalid
from app.world.text import Text, Translate

RULE = "escarmouche.sheet"
PROFILE_NUMBERS = (
    NumberColumn("force", Text("escarmouche.field.force"), 5),
    NumberColumn("agility", Text("escarmouche.field.agility"), 5),
    NumberColumn("hit_points", Text("escarmouche.field.hit_points"), 15, least=1, most=999),
    NumberColumn("magic_points", Text("escarmouche.field.magic_points")),
    NumberColumn("magic_beginner", Text("escarmouche.field.magic_beginner")),
    NumberColumn("copper", COPPER.label, 100, most=9999),
)


def _profile(id: str, *numbers: int) -> Row:
    key = f"escarmouche.profile.{id}"
    cells = {column.id: number for column, number in zip(PROFILE_NUMBERS, numbers, strict=True)}
    return Row(id, {"name": Text(key), **cells, "skills": Text(f"{key}.skills")})


PROFILES = TableKind(
    "escarmouche-profiles",
    Text("escarmouche.profiles"),
    (
        WordsColumn("name", Text("character.name")),
        *PROFILE_NUMBERS,
        WordsColumn("skills", Text("escarmouche.field.skills"), longest=300, required=False),
    ),
    (
        _profile("soldier", 7, 5, 20, 0, 0, 260),
        _profile("scout", 5, 7, 16, 0, 0, 180),
        _profile("rogue", 4, 8, 15, 0, 0, 160),
        _profile("adept", 4, 5, 13, 8, 2, 240),
    ),
    Text("escarmouche.profiles.hint"),
    RULE,
    ours=True,
)


class TakeProfile(Deed):
    """Gives a new character the numbers, the skills and the coins of a starting profile, once."""

    type = "escarmouche.start"
    kind = Kind.EDIT

    profile: Id
    """A row of the starting profiles."""

    def run(self, draft: Draft) -> None:
        campaign, one = draft.campaign, draft.character(self.character)
        row, sheet = PROFILES.rows(campaign).get(self.profile), sheet_of(one)
        if row is None:
            raise Invalid("invalid.choice", field="profile")
        draft.require(not sheet.started, "escarmouche.started", RULE, name=one.named)
        numbers = {column.id: row.number(column.id) for column in PROFILE_NUMBERS}
        credit(draft, campaign.purse(one.id), {COPPER.id: numbers.pop("copper")})
        draft.write_sheet(
            one.id,
            **numbers,
            hit_points_max=numbers["hit_points"],
            magic_points_max=numbers["magic_points"],
            skills=_with_skills_of(row, sheet, draft.translate),
            started=True,
        )
        source = PROFILES.cited(campaign, row)
        draft.say(narration.takes_profile(one, PROFILES.name_of(row), source))


def _with_skills_of(profile: Row, sheet: Sheet, translate: Translate) -> dict[str, int]:
    """A skill that the sheet already has keeps its score."""
    taught = read_skills(translate(Text("plain", text=profile.words("skills"))))
    new = {name[:80]: min(n, 99) for name, n in taught.items() if sheet.skill(name) is None}
    return dict([*sheet.skills.items(), *new.items()][:MOST_SKILLS])
