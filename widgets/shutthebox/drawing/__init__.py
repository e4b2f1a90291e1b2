"""Pictures as lists of shapes, and charts made of them."""

# A teacher's page lays a pupil's chart out again by name, so the charts must be registered.
from . import charts as charts
