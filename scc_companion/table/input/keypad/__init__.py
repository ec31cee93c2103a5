"""Reading typed keys. Three rules always hold.

- No key vanishes: each digit ends as a die, a score, or a remark that it was left out.
- Two readings that give different scores are never settled in silence.
- A turn that was taken on such a reading is marked.
"""
