//! A die that the seed may have loaded.
