"""From a destination's files to its releases: onboarding, builds, gates and rollbacks."""
