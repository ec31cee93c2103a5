"""Who the names are: spellings, avatars, outfits, and lists of names."""
