//! Resumable minimax for PLC scan cycles.
