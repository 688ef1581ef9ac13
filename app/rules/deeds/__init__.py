"""What every game asks of whoever acts: being able, in the fight and in sight."""
