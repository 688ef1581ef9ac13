"""What the pages show: tiles, statuses, dice, the clock and the guide to a new hero."""
