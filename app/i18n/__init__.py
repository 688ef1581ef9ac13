"""Translation, and the catalogues that every game shares."""
