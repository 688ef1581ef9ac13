"""Hit points: losing them, falling, dying, and getting them back with the days."""

from app.games.escarmouche.sheet import BEYOND_REST, Lodging, Sheet, sheet_of, write
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.text import Text, figures

RULE = "escarmouche.hit-points"
LOWEST = -999


def plight(sheet: Sheet) -> str:
    """The word for how badly it is down, or nothing while it stands."""
    if not sheet.is_down:
        return ""
    if sheet.is_vehicle:
        return "wrecked" if sheet.is_dead else "disabled"
    return "dead" if sheet.is_dead else "failing" if sheet.hit_points <= BEYOND_REST else "down"


def wound(draft: Draft, character: str, amount: int) -> None:
    left = max(LOWEST, sheet_of(draft.character(character)).hit_points - amount)
    _leave_at(draft, character, left, "escarmouche.wounded", amount)


def heal(draft: Draft, character: str, amount: int) -> None:
    one = draft.character(character)
    if (sheet := sheet_of(one)).is_dead:
        return draft.note(Text("escarmouche.past-healing", name=one.named), rule=RULE, icon="skull")
    gained = _room(sheet.hit_points, sheet.hit_points_max, amount)
    return _leave_at(draft, character, sheet.hit_points + gained, "escarmouche.healed", gained)


def recovery(sheet: Sheet) -> tuple[int, int]:
    """The hit points and the magic points that a day gives back, at the same rate."""
    if sheet.is_dead or sheet.is_vehicle:
        return 0, 0
    mending = 0 if sheet.hit_points <= BEYOND_REST else 1 if sheet.is_down else sheet.lodging
    return (
        _room(sheet.hit_points, sheet.hit_points_max, mending),
        _room(sheet.magic_points, sheet.magic_points_max, mending),
    )


def recover(draft: Draft) -> None:
    for one in (one for one in draft.campaign.cast if not one.absent):
        sheet = sheet_of(one)
        life, magic = recovery(sheet)
        gains = {"hit_points": life, "magic_points": magic}
        if points := tuple(Text(f"escarmouche.n.{name}", n=n) for name, n in gains.items() if n):
            write(
                draft,
                one.id,
                hit_points=sheet.hit_points + life,
                magic_points=sheet.magic_points + magic,
            )
            told = Text("escarmouche.recovers", name=one.named, points=points)
            draft.note(told, rule=RULE, icon="heart", secret=not one.is_hero)
        if plight(sheet) == "failing" and one.is_hero:
            draft.note(Text("escarmouche.no-recovery", name=one.named), rule=RULE, icon="drop")
        if one.is_hero and sheet.is_vehicle and sheet.vigour < 1 and not sheet.is_dead:
            told = Text("escarmouche.no-repair", name=one.named)
            draft.note(told, rule="escarmouche.vehicles", icon="boat")


class Lodge(Command):
    """How the whole party eats and sleeps, from now on. One hero's own is on their sheet."""

    type = "escarmouche.lodge"

    lodging: Lodging

    def run(self, draft: Draft) -> None:
        for hero in draft.campaign.party:
            write(draft, hero.id, lodging=self.lodging)
        told = Text("escarmouche.lodged", how=Text(f"escarmouche.lodging.{self.lodging}"))
        draft.note(told, rule=RULE, icon="bowl")


def _room(now: int, most: int, offered: int) -> int:
    return max(0, min(offered, most - now))


def _leave_at(draft: Draft, character: str, points: int, key: str, change: int) -> None:
    before, one = sheet_of(draft.character(character)), write(draft, character, hit_points=points)
    name, now = one.named, plight(sheet_of(one))
    told = Text("escarmouche.left-at", what=Text(key, name=name, n=change), n=points)
    draft.note(figures(told, [name], Text(f"{key}.veiled", name=name)), rule=RULE, icon="heart")
    if now and now != plight(before):
        draft.note(Text(f"escarmouche.falls.{now}", name=name), rule=RULE, icon="skull")
