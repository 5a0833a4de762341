"""Frozen reports: computed once by a service, then rendered as JSON, HTML or PDF."""
