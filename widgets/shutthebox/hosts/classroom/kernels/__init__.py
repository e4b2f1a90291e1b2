"""A kernel for each page, for notebooks that need one. Loaded only when one does."""
