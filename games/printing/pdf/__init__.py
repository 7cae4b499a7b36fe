"""A PDF is a list of parts. Each is rendered once in a worker process, cached, and then merged."""
