"""Page 31. Where the fallen wake, and where nobody fights."""
