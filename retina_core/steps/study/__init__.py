"""The study lane: its plan, and one module per rule."""
