"""What turns the inputs that an open question stored into those that its rule reads today."""

from app.world.entity import Json, Upgrade


def _renaming(**names: str) -> Upgrade:
    def upgrade(inputs: Json) -> Json:
        return {names.get(field, field): value for field, value in inputs.items()}

    return upgrade


ATTACK_UPGRADES = (
    _renaming(
        name="attacker",
        dice="damage",
        bonuses="damage_bonuses",
        perfect="perfect_blow_die",
        fumble="fumble_die",
    ),
)


def _listing_targets(inputs: Json) -> Json:
    others = dict(inputs)
    target: Json = {"name": others.pop("target"), "resistance": others.pop("resistance", None)}
    return {**others, "targets": [target]}


CAST_UPGRADES = (
    _renaming(name="caster", power="damage_bonuses", care="healing_bonuses"),
    _listing_targets,
)
