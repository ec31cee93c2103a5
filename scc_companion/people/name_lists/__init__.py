"""Lists of names as people have them: typed, pasted, or in a text file or a workbook."""
