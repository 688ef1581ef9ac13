"""Pages 16 to 21: journeys, stage by stage."""
