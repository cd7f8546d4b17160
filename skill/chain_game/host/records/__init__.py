"""What games leave behind: wins, records and solo results."""
