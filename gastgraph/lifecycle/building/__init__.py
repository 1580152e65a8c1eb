"""The steps of a build, from reading a source to a candidate release."""
