"""Stand-ins for Alexa, DynamoDB and a family, for tests and benchmarks."""
