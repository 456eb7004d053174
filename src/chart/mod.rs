//! What a chart holds, for the terminal and for a picture.
