//! Draws a chart in the terminal.
