"""What the game ships ready-made. The book has none of it, so all is of our own invention."""
