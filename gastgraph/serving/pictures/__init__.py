"""The pictures on cards, served by us so that a guest's browser contacts no one else."""
