"""Plan a day of repairs: material quantities, stops and crew routes."""
