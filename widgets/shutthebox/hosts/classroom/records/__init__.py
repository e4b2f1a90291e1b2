"""The teacher's pages about her classes, each class and pupil over time, and past periods."""
