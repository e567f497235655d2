"""What people read: paper tables, figures and the screening report."""
