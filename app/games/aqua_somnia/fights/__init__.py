"""Page 25, "Les combats", with the clock of page 6 and the adversaries of page 21."""
