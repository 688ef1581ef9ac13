"""A hero who has finished a class can begin another, up to all four."""

from app.games.donjon.sheet import TOP_LEVEL, HeroClass, HeroSheet


def open_classes(sheet: HeroSheet) -> list[HeroClass]:
    """« Les dons ». The class under way or, once it has its 5 levels, any new one."""
    under_way = [each for each, level in sheet.levels.items() if level < TOP_LEVEL]
    if under_way:
        return under_way
    return [each for each in HeroClass if each not in sheet.levels]
