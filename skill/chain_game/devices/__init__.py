"""Stand-ins for an Echo. They reach the skill only as a device does: by request envelopes."""
