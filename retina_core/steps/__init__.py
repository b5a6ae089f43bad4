"""One module per workflow rule: parse, read, call, write."""
