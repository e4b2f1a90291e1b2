"""Pictures as lists of shapes, and charts made of them."""

# A chart that comes from a pupil's page is laid out again by name, so its layout must be known.
from . import charts as charts
