//! What omok says.
