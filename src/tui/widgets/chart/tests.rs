//! What every chart promises, read off the drawn cells.
