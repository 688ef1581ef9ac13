"""A plain turn order: one fighter after another. It forbids no roll and no move."""
