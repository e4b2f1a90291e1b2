"""The class server's SQLite database. `ClassStore` in store.py is the way in."""
