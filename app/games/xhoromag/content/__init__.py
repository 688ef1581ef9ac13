"""What the game ships ready-made. None of it is from the books."""
