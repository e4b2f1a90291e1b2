"""Where a Page can live. A host only carries actions and frames. No widget imports one."""
