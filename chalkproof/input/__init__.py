"""From users' files to exact data. Nothing here evaluates what a user typed."""
