"""The heroic ability: pages 8 and 20, and page 25 under "Capacité Héroïque en combat"."""
