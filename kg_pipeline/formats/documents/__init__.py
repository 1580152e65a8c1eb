"""FAQs and guides in any format, read into passages that can be quoted."""
