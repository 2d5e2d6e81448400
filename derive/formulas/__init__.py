"""The one grammar for data, steps and students' answers, with its exact values and its LaTeX."""
