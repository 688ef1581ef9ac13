"""How an action is carried out, paused, corrected and undone."""
