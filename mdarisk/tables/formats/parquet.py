"""Parquet, a few megabytes at a time in both directions."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pyarrow as pa
from more_itertools import constrained_batches

from mdarisk.tables.columns import standard_name
from mdarisk.tables.formats import common


def read(path: Path, *, needed: Collection[str] = ()) -> Iterator[pd.DataFrame]:
    import pyarrow.parquet as pq

    with (
        common.refusing("Parquet", pa.ArrowException, OSError),
        pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file,
    ):
        meta = file.metadata
        size = sum(meta.row_group(group).total_byte_size for group in range(meta.num_row_groups))
        rows = max(1, meta.num_rows * common.BLOCK // max(size, 1))
        # Stored once, a repeated text takes no room in the file and all of it in memory.
        rows = min(rows, 100) if "text" in map(standard_name, file.schema_arrow.names) else rows
        # pandas may restore a label that is not its column's name in the file.
        columns = list(needed) if needed and set(needed) <= set(file.schema_arrow.names) else None
        stored = file.iter_batches(rows, columns=columns, use_threads=False)
        batches = (pa.Table.from_batches([batch]) for batch in stored)
        for block in _gathered(batches) if meta.num_rows else [file.schema_arrow.empty_table()]:
            yield common.with_index_columns(block.to_pandas())


def write(pieces: Iterator[pa.Table], path: Path) -> None:
    """A file has one schema. When a piece outgrows it, as when an empty column gets text, the file is copied anew."""
    import pyarrow.parquet as pq

    def new_writer(schema: pa.Schema) -> pq.ParquetWriter:
        """Floats seldom repeat. Statistics would copy texts into the footer, which every reader loads whole."""
        repeating = [field.name for field in schema if not pa.types.is_floating(field.type)]
        return pq.ParquetWriter(path, schema, use_dictionary=repeating, write_statistics=False)

    filled: set[str] = set()
    with ExitStack() as stack:
        writer = None
        for group in _gathered(pieces):
            if writer is None:
                writer = stack.enter_context(new_writer(group.schema))
            elif (schema := _widened(writer.schema, filled, group)) != writer.schema:
                writer.close()
                with (
                    TemporaryDirectory(dir=path.parent) as folder,
                    pq.ParquetFile(path.replace(Path(folder, "old"))) as old,
                ):
                    writer = stack.enter_context(new_writer(schema))
                    for number in range(old.num_row_groups):
                        writer.write_table(_cast(old.read_row_group(number), schema))
            filled |= _filled(group)
            writer.write_table(_cast(group, writer.schema))


def _gathered(pieces: Iterator[pa.Table]) -> Iterator[pa.Table]:
    """Runs of pieces with one schema, joined up to a few blocks, since each run has a cost for every column."""
    for _, run in groupby(pieces, key=lambda piece: piece.schema):
        batches = constrained_batches(run, 4 * common.BLOCK, get_len=lambda piece: piece.nbytes, strict=False)
        yield from map(pa.concat_tables, batches)


def _filled(piece: pa.Table) -> set[str]:
    return {name for name in piece.column_names if piece[name].null_count < len(piece)}


def _widened(schema: pa.Schema, filled: set[str], piece: pa.Table) -> pa.Schema:
    """Types that hold both what was written, where only the `filled` columns have values, and the piece."""
    fields = dict(zip(schema.names, schema, strict=True))
    for name in _filled(piece):
        both = [pa.schema([piece.field(name)]), *([pa.schema([fields[name]])] if name in filled else [])]
        try:
            fields[name] = pa.unify_schemas(both, promote_options="permissive").field(0)
        except pa.ArrowException:
            fields[name] = pa.field(name, pa.large_string())
    return pa.schema(fields.values())


def _cast(piece: pa.Table, schema: pa.Schema) -> pa.Table:
    filled = _filled(piece)
    columns = [
        piece[field.name].cast(field.type, safe=False) if field.name in filled else pa.nulls(len(piece), field.type)
        for field in schema
    ]
    return pa.table(columns, schema=schema)
