"""What the graph cannot settle: emergencies, medical needs and matters for staff."""
