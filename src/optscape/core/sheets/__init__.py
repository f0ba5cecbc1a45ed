"""Reads tables as people save them: text files in any usual form, and workbooks."""
