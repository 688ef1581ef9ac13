"""What follows a blow that lands."""
