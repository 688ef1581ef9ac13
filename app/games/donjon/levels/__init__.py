"""Five levels to a class, then another class. The book has this mostly under « Les dons »."""
