"""A kernel for each page, for notebooks that need one. It is imported only when one does."""
