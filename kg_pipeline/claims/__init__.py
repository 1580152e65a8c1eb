"""What the stages work on: entities as tables of claims, and the notes and findings about them."""
