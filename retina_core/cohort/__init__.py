"""Users' photographs: listing, sheets and shards."""
