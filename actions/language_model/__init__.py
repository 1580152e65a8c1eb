"""A language model as a second parser. It gives a request and nothing else."""
