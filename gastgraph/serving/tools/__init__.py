"""The tools that a guest's own AI assistant calls. They read one release, and store nothing of the guest."""
