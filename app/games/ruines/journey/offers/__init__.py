"""The buttons of a journey's screen."""
