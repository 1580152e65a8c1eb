"""The MCP server, for guests' own AI assistants."""
