"""What is stored, and how play goes on through outages, races and repeated requests."""
