"""Offers on a campaign's coast: on the road, in town and on the water."""
