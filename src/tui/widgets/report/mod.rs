//! What a die's throws show, as panes.
