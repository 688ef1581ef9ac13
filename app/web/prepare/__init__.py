"""What a GM prepares: the bestiary, scenes, encounters and the campaign's tables."""
