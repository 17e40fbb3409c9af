"""The lands along the campaign's road: their looks, the map through them, and its ceremonies."""
