-- A throw is a byte: its place among the totals of its die's roll, from 0.
-- Counts are a JSON array with a number for each of those totals, from the lowest up.

CREATE TABLE dice (
    -- Drawn at random, like the id of a batch, so that it is known before it is saved.
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- A die with an automatic name goes with its last throw.
    naming TEXT NOT NULL CHECK (naming IN ('chosen', 'automatic')),
    -- In dice notation: d20, 2d6, coin.
    roll TEXT NOT NULL
) STRICT;

-- A sitting of typing, a paste, an import, or all that format 1 held of a die.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    die INTEGER NOT NULL REFERENCES dice ON DELETE CASCADE,
    -- Orders the batches of a die, and is what users call them by.
    number INTEGER NOT NULL,
    source TEXT NOT NULL CHECK (source IN ('typed', 'pasted', 'imported', 'earlier')),
    -- When the first and the last throws came in, in Unix seconds. Format 1 kept no times.
    first_at INTEGER,
    last_at INTEGER,
    file TEXT,
    -- Of all its throws. What exceeds `ordered` came from a tally.
    counts TEXT NOT NULL,
    -- Last, so that a listing does not read it.
    ordered BLOB NOT NULL,
    UNIQUE (die, number)
) STRICT;

-- What an import or a paste held when it came in, where its batch no longer says so: the batch
-- has been corrected since, or is from format 1.
CREATE TABLE originals (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    counts TEXT NOT NULL,
    ordered BLOB NOT NULL
) STRICT;

CREATE INDEX originals_by_batch ON originals (batch);

-- How many edits each writer has saved. One that cannot tell whether its commit got through
-- sends the edits again, and those that are counted here are passed over.
CREATE TABLE receipts (
    writer INTEGER PRIMARY KEY,
    changes INTEGER NOT NULL
) STRICT;

-- What is remembered between runs, such as quick entry.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
