"""« Règle sur la vie/santé »: on the ground at 0, a coma below, then death."""
