"""Pictures as lists of shapes, and charts made of them."""
