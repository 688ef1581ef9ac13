"""La Venue du Froid sans Fin, a series of gamebooks: one reader, and the book beside them."""

HOME_PAGE_RANK = 5
