"""Use cases. Each loads, computes and saves in one transaction, and answers with a report."""
