"""What the GM's drawers show of the design, following what has been chosen in them so far."""
