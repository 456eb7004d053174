CREATE TABLE dice (
    -- Never reused, so a running copy cannot mistake a new die for a deleted one.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    sides INTEGER NOT NULL,
    -- Never goes back, so an undo cannot hit a throw that another copy made since.
    last_position INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The throws whose order is known.
CREATE TABLE throws (
    die INTEGER NOT NULL REFERENCES dice ON DELETE CASCADE,
    position INTEGER NOT NULL,
    face INTEGER NOT NULL,
    PRIMARY KEY (die, position)
) STRICT, WITHOUT ROWID;

-- All throws, ordered or not. What exceeds `throws` came from imported tallies.
CREATE TABLE counts (
    die INTEGER NOT NULL REFERENCES dice ON DELETE CASCADE,
    face INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (die, face)
) STRICT, WITHOUT ROWID;

-- What each import held, to know it again.
CREATE TABLE imports (
    die INTEGER NOT NULL REFERENCES dice ON DELETE CASCADE,
    -- A byte per throw.
    ordered BLOB NOT NULL,
    -- A JSON array of counts, from face 1 up.
    unordered TEXT NOT NULL
) STRICT;
