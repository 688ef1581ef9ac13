"""What goes from one campaign to another, or from one server to another."""
