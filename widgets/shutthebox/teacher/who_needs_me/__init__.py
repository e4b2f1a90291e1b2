"""The pupils whom the teacher should go to next."""
