"""A sheet of many skills, each rolled under with a d100."""

CHECK = {
    "name": "check",
    "label": "Check",
    "steps": [
        {
            "roll": "die",
            "dice": "1d100",
            "bands": [
                {"name": "extreme", "when": "@die <= floor((@field + @modifier) / 5)"},
                {"name": "hard", "when": "@die <= floor((@field + @modifier) / 2)"},
                {"name": "success", "when": "@die <= @field + @modifier"},
                {"name": "fumble", "when": "@die >= if(@field < 50, 96, 100)", "success": False},
                {"name": "failure"},
            ],
        }
    ],
}


async def design_skills(pages, count):
    """And a hero for the player. The values go from 1 to 100, and round again."""
    await pages.do("libre.save-action", action=CHECK)
    for n in range(count):
        skill = {"label": f"Skill {n}", "section": "Skills", "action": "check"}
        await pages.do("libre.save-field", field=skill | {"start": n * 37 % 100 + 1})
    await pages.do("character.create", name="Aude")
    await pages.do("character.assign", character=pages.hero.id, seat=pages.player.id)
