"""Studies: the stages in order, and the verbs that join several packages."""
