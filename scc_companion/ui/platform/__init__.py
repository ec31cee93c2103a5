"""What differs between computers: sound, speech, printing, locks and system libraries."""
