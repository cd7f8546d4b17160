"""All that is heard and spoken. Words become typed acts here, and nowhere else."""
