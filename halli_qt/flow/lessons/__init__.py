"""The steps of the tutorial and of practice, with their part of the chart."""
