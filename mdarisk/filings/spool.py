"""Tables that would not fit in memory for a whole market's reports, and wait in temporary files."""

import mmap
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO

import pandas as pd
import pyarrow as pa

from mdarisk.filings.columns import typed_table


class Spool:
    """These `columns` of the chunks that are added. Once it has been read, it takes no more."""

    def __init__(self, file: IO[bytes], columns: Mapping[str, str]) -> None:
        self._file = file
        self._schema = pa.Schema.from_pandas(typed_table([], columns), preserve_index=False)
        self._writer = pa.ipc.new_stream(file, self._schema)

    def add(self, chunk: pd.DataFrame) -> None:
        self._writer.write_table(pa.Table.from_pandas(chunk, self._schema, preserve_index=False))

    def chunks(self) -> Iterator[pd.DataFrame]:
        """An empty one comes first, so that a table with no rows still has its columns."""
        self._rewind()
        yield self._schema.empty_table().to_pandas()
        for batch in pa.ipc.open_stream(self._file):
            yield batch.to_pandas()

    def mapped(self) -> pd.DataFrame:
        """All the rows, whose texts stay in the file until they are looked at."""
        self._rewind()
        content = mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)
        return pa.ipc.open_stream(pa.py_buffer(content)).read_all().to_pandas()

    def _rewind(self) -> None:
        self._writer.close()
        self._file.seek(0)


@contextmanager
def spooled(columns: Mapping[str, str]) -> Iterator[Spool]:
    with tempfile.TemporaryFile() as file:
        yield Spool(file, columns)
