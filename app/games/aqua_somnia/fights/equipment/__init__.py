"""Page 25, "Les armes" and "Les protections"."""
