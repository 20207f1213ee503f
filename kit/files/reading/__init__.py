"""Word lists and class lists, read from files as teachers really have them.

1. `sources` turns any file into `sheets` of rows (`text`, `workbooks`, `unpack`).
2. `tables` finds a sheet's header and columns (`headings`, `titles`, `typed`).
3. `words` reads the rows as words, or `roster` as pupils (`name_columns`, `name_rows`, `names`).
4. `doubts` points out the entries that look wrong. What is in doubt is kept, never dropped.
"""
