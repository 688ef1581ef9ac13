"""What a roll is made of: before the die, once it has landed, and against its opposition."""
