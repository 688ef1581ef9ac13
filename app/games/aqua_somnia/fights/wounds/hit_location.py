"""Where a wound lands. The house rule `hit_location` turns it on."""

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.wounds import narration
from app.rules.play import Play
from app.world.text import Name


def roll_hit_location(play: Play, key: str, victim: Name) -> None:
    """Page 25, "Gestion des Blessures". Head, body, right arm, left arm, right leg, left leg."""
    face = play.roll(f"{key}.location", D6).face
    play.say(narration.hit_location(victim, face))
