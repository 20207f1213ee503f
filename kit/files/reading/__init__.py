"""Reads word lists and class lists from files as teachers really have them.

1. `sources` turns any file into `sheets` of rows, with `text_files` or `workbooks`.
2. `sheet_table` finds a sheet's header and columns, with `headings`, `titles` and `typed_lists`.
3. `words` reads the rows as words, or `roster` as pupils (`name_columns`, `name_rows`, `names`).
4. `doubtful_entries` warns of the entries that look wrong. They are kept, never dropped.
"""
