"""A decoder for each family of file, from bytes to pixels. `imaging.photograph` chooses among them."""
