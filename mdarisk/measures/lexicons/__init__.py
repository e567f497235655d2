"""Word lists: reading, fetching and storing them, and the one engine that counts them."""
