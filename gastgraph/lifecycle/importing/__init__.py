"""Takes in a file that a person has uploaded: planned, rehearsed, and put in place only if it passes the gates."""
