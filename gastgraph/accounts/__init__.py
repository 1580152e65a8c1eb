"""Who may use the console, in which role, and what they did."""
