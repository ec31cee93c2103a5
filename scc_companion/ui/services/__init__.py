"""What screens share: their base, jobs, saving, the solver's process and the camera."""
