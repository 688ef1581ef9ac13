"""Making a hero, its tile, its starter pack and its reputation."""
