"""Every table's columns, declared once."""
