"""What the office has taught the bot. A lesson rewrites a message or answers it, and needs no training."""
