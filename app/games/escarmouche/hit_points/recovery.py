"""What a day gives back, in hit points and in magic points."""

from app.games.escarmouche.hit_points import narration
from app.games.escarmouche.hit_points.thresholds import is_dead, is_down, is_past_recovery
from app.games.escarmouche.hit_points.wounds import regained
from app.games.escarmouche.sheet import Lodging, sheet_of
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.character import Character


def daily_recovery(one: Character) -> int:
    """Chapter 3, "Points de vie", and chapter 4, "Récupération de magie"."""
    if is_past_recovery(one):
        return 0
    if is_down(one):
        return 1
    return sheet_of(one).lodging  # 1, 2 or 3


def recover_overnight(draft: Draft, /) -> None:
    for one in draft.campaign.cast:
        # Ruling: an absent hero recovers nothing, and a vehicle does not mend by itself.
        if one.absent or is_dead(one):
            continue
        sheet = sheet_of(one)
        if not sheet.is_vehicle:
            _recover(draft, one)
        elif one.is_hero and sheet.hit_points < sheet.hit_points_max:
            draft.say(narration.needs_repairs(one.named))


def _recover(draft: Draft, one: Character) -> None:
    sheet, points = sheet_of(one), daily_recovery(one)
    # Ruling: magic points come back at the rate of hit points, even for whoever is down.
    hit_points = regained(points, sheet.hit_points, sheet.hit_points_max)
    magic_points = regained(points, sheet.magic_points, sheet.magic_points_max)
    if hit_points or magic_points:
        draft.write_sheet(
            one.id,
            hit_points=sheet.hit_points + hit_points,
            magic_points=sheet.magic_points + magic_points,
        )
        draft.say(narration.recovers(one, hit_points, magic_points))
    if one.is_hero and is_past_recovery(one):
        draft.say(narration.does_not_recover(one.named))


class Lodge(Command):
    """Sets `lodging` on the sheet of every hero who is here."""

    type = "escarmouche.lodge"

    lodging: Lodging
    """How well they eat and sleep, as the points that a day gives back."""

    def run(self, draft: Draft) -> None:
        for hero in draft.campaign.party:
            draft.write_sheet(hero.id, lodging=self.lodging)
        draft.say(narration.party_lodges(self.lodging))
