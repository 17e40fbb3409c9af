"""The list of lessons and drills, a lesson, and a drill."""
