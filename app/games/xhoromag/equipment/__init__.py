"""The heading "Équipement"."""
