//! The exact draw-poker solver.
