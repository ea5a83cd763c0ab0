//! The words of Lab.
