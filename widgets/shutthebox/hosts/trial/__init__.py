"""Trial runs: a notebook's cells are run in a child process, which reports what they did.

A trial judges nothing. `classroom/trial.py` and `site/trial.py` each decide what its findings mean.
"""
