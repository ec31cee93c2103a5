"""The arithmetic behind the coach: chances of crews, scores and wins."""
