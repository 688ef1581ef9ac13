"""What is placed on a scene: the entrance, stairs, traps and chests."""
