"""Spreadsheets, as CSV and XLSX. openpyxl is imported only when a workbook is met."""
