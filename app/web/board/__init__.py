"""The map: turns a seat's view into shapes for the templates of `templates/board`."""
