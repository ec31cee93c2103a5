from scc_companion.sheets.guide import pages

__all__ = ["pages"]
